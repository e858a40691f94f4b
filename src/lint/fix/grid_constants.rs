//! Makes a copied parameter a grid constant, where nothing can write to it.

use super::{edited, function_of};
use crate::Map;
use crate::analysis::effects::Program;
use crate::analysis::listing::kernels_of;
use crate::analysis::{NvptxTarget, lower_byval};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::edit::splice::Rewrite;
use crate::kernel::{Argument, Lowering, Mark, Reader};
use crate::lint::backend::Backend;
use crate::lint::kernels::with_unnamed_target;
use crate::options::Options;
use crate::passes::annotate_grid_constants;
use crate::syntax::{Module, Opcode, Symbol};

pub(super) fn mark<'s>(
    module: &Module<'s>,
    findings: &[&Diagnostic],
    options: &Options,
) -> Result<Rewrite<'s>> {
    let mut kernels = kernels_of(module, options, &mut Vec::new())?;
    let lenient = with_unnamed_target(options, Backend::of(module, &kernels, options)?.as_ref());
    let reported: crate::Set<_> =
        findings.iter().filter_map(|it| Some(function_of(module, it)?.index())).collect();
    kernels.retain(|kernel| reported.contains(&kernel.id));
    let program = Program::read(module, kernels.iter().map(|kernel| kernel.id));

    let (mut reader, mut chosen) = (Reader::new(module, &lenient)?, Map::default());
    for kernel in kernels {
        let mut header = reader.read(kernel, &mut Vec::new())?;
        lower_byval(&mut header, &lenient)?;
        let is_safe = |&(index, arg): &(usize, &Argument)| {
            let access = program.parameter(kernel.id, index);
            let is_copied = arg
                .byval
                .as_ref()
                .is_some_and(|it| it.lowering == Lowering::LocalCopy && it.write.is_none());
            is_copied && !arg.grid_constant && access.written == Some(false) && !access.escapes
        };
        let indices = Vec::from_iter(
            header.kernel.args.iter().enumerate().filter(is_safe).map(|(index, _)| index),
        );
        if NvptxTarget::of(&header.attributes, &lenient).has_cvta_param()
            && !indices.is_empty()
            && !casts_to_local_memory(*header.function)
        {
            chosen.insert(kernel.id, (indices, kernel.marks.has(Mark::NvvmAnnotations)));
        }
    }
    edited(module, options, |editor| {
        for (id, (indices, is_annotated)) in chosen {
            let Some(function) = Symbol::new(editor.module(), id).as_function() else { continue };
            // An LLVM that writes annotations would ignore the attribute.
            if is_annotated {
                annotate_grid_constants(editor, function, &indices)?;
                continue;
            }
            let parameters = function.parameters()?;
            for index in indices {
                editor.set_attribute(&parameters[index].attributes()?, "\"nvvm.grid_constant\"")?;
            }
        }
        Ok(())
    })
}

/// Code that casts the parameter's address to local memory counts on the copy.
fn casts_to_local_memory(kernel: Symbol<'_>) -> bool {
    kernel.as_function().into_iter().flat_map(crate::syntax::Function::with_all_callees).any(
        |function| {
            let Ok(body) = function.body() else { return true };
            let mut casts = body.instructions().filter(|it| it.opcode() == Opcode::AddrSpaceCast);
            casts.any(|cast| cast.ty().map_or(true, |ty| ty.address_space() == Some(5)))
        },
    )
}
