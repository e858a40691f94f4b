//! `edit lower-args`: LLVM 22's `nvptx-lower-args` pass, as splices.

mod alignment;
mod global_pointers;
mod in_place;

use super::{Matched, edited};
use crate::Map;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::name::Quoted;
use crate::edit::Editor;
use crate::edit::splice::Rewrite;
use crate::ir::Layouts;
use crate::kernel::analysis::listing::analyze;
use crate::kernel::{Byval, Lowering, Mark};
use crate::options::Options;
use crate::syntax::{Body, Input, Local, Opcode, Parameter, Type, TypeForm};
use crate::target::{Family, Triple};

const IN_PARAMETER_SPACE: &str = "ptr addrspace(101)";
/// LLVM's pass calls this where we cast. llc miscompiles a call that it has not made itself.
const WRAP: &str = "llvm.nvvm.internal.addrspace.wrap.p101.p0";

/// Rewrites an NVPTX module as LLVM 22's `nvptx-lower-args` pass would, so that the text shows
/// what the backend does with each argument, and compiles like the original. `options` may name the GPU and the PTX version.
///
/// A kernel's `byval` parameter is read in parameter space, reached through a generic pointer, or
/// copied. Pointers that come from the host are marked as global, and alignments are raised. A module
/// for another target is left as it is.
///
/// Names aside, the instructions are those of `opt`, with these differences. `!dbg` and an offset's metadata
/// stay, and `optnone` functions are lowered too, as in llc. An `addrspacecast` stands where the pass calls an
/// internal intrinsic, and a parameter behind a generic pointer becomes `readonly "nvvm.grid_constant"`.
///
/// ```
/// let source = b"define ptx_kernel void @k(ptr byval(i32) %n) { %v = load i32, ptr %n ret void }";
/// let output = llgraft::lower_arguments(source, &llgraft::Options::new())?.to_vec();
/// assert!(String::from_utf8_lossy(&output).contains("%v = load i32, ptr addrspace(101) %n.param"));
/// # Ok::<(), llgraft::Diagnostic>(())
/// ```
///
/// # Errors
/// If `input` is damaged, or a parameter has a use that the pass does not model.
pub fn lower_arguments<'m, 's: 'm>(
    input: impl Into<Input<'m, 's>>,
    options: &Options,
) -> Result<Rewrite<'s, Matched>> {
    edited(input.into(), options, |editor, _| {
        let module = editor.module();
        let listing = analyze(module, options)?;
        let is_entry = |marks: &[Mark]| {
            marks.iter().any(|mark| matches!(mark, Mark::PtxKernel | Mark::NvvmAnnotations))
        };
        let kernels = listing.kernels().iter().filter(|kernel| is_entry(kernel.marks()));
        let kernels: Map<_, _> =
            kernels.filter_map(|kernel| Some((kernel.function(module)?, kernel))).collect();
        let triple = Triple::of(module, options)
            .or_else(|| (!kernels.is_empty()).then(|| Triple::new(b"nvptx64")));
        let Some(triple) = triple.filter(|triple| triple.family == Family::Nvptx) else {
            return Ok(());
        };
        let layouts = match (module.datalayout(), triple.datalayout()) {
            (None, Some(implied)) => Layouts::with_datalayout(module, implied)?,
            _ => Layouts::of_module(module)?,
        };
        let mut pass = Pass { editor, layouts };
        for function in module.functions().filter(|function| function.is_definition()) {
            let kernel = kernels.get(&function);
            let mut byvals = Vec::new();
            for parameter in function.parameters()? {
                byvals.extend(byval_type(parameter)?.map(|ty| (parameter.index(), ty)));
            }
            if kernel.is_none() && byvals.is_empty() {
                continue;
            }
            let body = function.body()?;
            let values: Vec<_> = body.parameters().collect();
            if kernel.is_some() && !triple.has_os("nvcl") {
                global_pointers::mark(
                    pass.editor,
                    &body,
                    byvals.iter().map(|byval| values[byval.0]).collect(),
                )?;
            }
            // The pass puts each parameter's instructions first, and so the last parameter's end up on top.
            let mut read_in_place = Vec::new();
            for (index, ty) in byvals.into_iter().rev() {
                let value = values[index];
                match kernel.and_then(|kernel| kernel.args().get(index)?.byval()) {
                    Some(verdict) => read_in_place.extend(pass.lower(value, ty, verdict)?),
                    None => pass.raise_alignment(value, ty)?,
                }
            }
            // Only now, since a cast for the first instruction must come after all those.
            for InPlace { value, wrapped, is_grid_constant } in read_in_place.into_iter().rev() {
                in_place::convert(pass.editor, value, &wrapped, is_grid_constant)?;
            }
        }
        Ok(())
    })
}

struct Pass<'e, 'm, 's> {
    editor: &'e mut Editor<'m, 's>,
    layouts: Layouts<'m>,
}

/// A parameter whose uses are yet to be moved to `wrapped`, its address in parameter space.
struct InPlace<'b> {
    value: Local<'b>,
    wrapped: String,
    is_grid_constant: bool,
}

impl Pass<'_, '_, '_> {
    fn lower<'b>(
        &mut self,
        value: Local<'b>,
        ty: Type<'_>,
        verdict: &Byval,
    ) -> Result<Option<InPlace<'b>>> {
        let (body, Some(parameter)) = (value.body(), value.as_parameter()) else { return Ok(None) };
        if is_lowered(value, verdict) {
            return Ok(None);
        }
        let attributes = parameter.attributes()?;
        let name = value.name().to_string();
        let wrapped = self.editor.fresh_local(body, &format!("{name}.param"));
        let wrap = format!("{wrapped} = addrspacecast ptr {value} to {IN_PARAMETER_SPACE}");

        let lines = match verdict.lowering() {
            Lowering::InPlace => {
                self.raise_alignment(value, ty)?;
                insert_first(self.editor, body, &wrap)?;
                return Ok(Some(InPlace {
                    value,
                    wrapped,
                    is_grid_constant: verdict.grid_constant(),
                }));
            }
            Lowering::GenericPointer => {
                // The backend runs the pass again, and copies any other parameter that is cast so.
                if !["readonly", "readnone", "writeonly", "writable"]
                    .iter()
                    .any(|it| attributes.has(it))
                {
                    self.editor.set_attribute(&attributes, "readonly")?;
                }
                self.editor.set_attribute(&attributes, "\"nvvm.grid_constant\"")?;
                let generic = self.editor.fresh_local(body, &format!("{name}.gen"));
                self.editor.replace_uses(value, &generic)?;
                format!("{wrap}\n{generic} = addrspacecast {IN_PARAMETER_SPACE} {wrapped} to ptr")
            }
            Lowering::LocalCopy => {
                let (size, _) = self.size_and_align(parameter, ty)?;
                let align = attributes
                    .number("align")
                    .map_or_else(|| self.preferred_align(parameter, ty), Ok)?;
                let copy = self.editor.fresh_local(body, &format!("{name}.copy"));
                let memcpy = in_place::declare_copy(self.editor, "memcpy", 0, "i64")?;
                self.editor.replace_uses(value, &copy)?;
                let operands = format!(
                    "ptr align {align} {copy}, {IN_PARAMETER_SPACE} align {align} {wrapped}, i64 {size}"
                );
                format!(
                    "{copy} = alloca {ty}, align {align}\n{wrap}\ncall void {memcpy}({operands}, i1 false)"
                )
            }
            _ => {
                return Err(not_modelled(
                    value,
                    verdict.reason(),
                    verdict.cause.unwrap_or(parameter.span()).range(),
                ));
            }
        };
        insert_first(self.editor, body, &lines).map(|()| None)
    }

    fn size_and_align(&mut self, parameter: Parameter<'_>, ty: Type<'_>) -> Result<(u64, u64)> {
        self.layouts.of_type(ty)?.size_and_align().ok_or_else(|| {
            Diagnostic::error("cannot-edit", "a `byval` parameter's type has no size")
                .with_label(parameter.range(), "here")
        })
    }

    /// LLVM likes a struct on the stack aligned to at least 8.
    fn preferred_align(&mut self, parameter: Parameter<'_>, ty: Type<'_>) -> Result<u64> {
        let (_, own) = self.size_and_align(parameter, ty)?;
        let mut element = ty;
        while let TypeForm::Array { element: inner, .. } = element.form()? {
            element = inner;
        }
        Ok(if matches!(element.form()?, TypeForm::Struct { .. }) { own.max(8) } else { own })
    }
}

/// Up to LLVM 11, the type could be left to the pointee.
fn byval_type(parameter: Parameter<'_>) -> Result<Option<Type<'_>>> {
    let Some(byval) = parameter.attributes()?.keyword("byval") else { return Ok(None) };
    let pointee = parameter.ty().form()?.inner_types().pop();
    Ok(byval.ty()?.or(pointee))
}

/// Whether an earlier run, or LLVM's pass, has moved all of a parameter's uses to parameter space.
fn is_lowered(parameter: Local<'_>, verdict: &Byval) -> bool {
    let [user] = parameter.users()[..] else { return false };
    let callee = user.callee_name().ok().flatten();
    let is_cast = user.opcode() == Opcode::AddrSpaceCast
        && user.ty().is_ok_and(|ty| ty.address_space() == Some(101));
    is_cast && matches!(verdict.lowering(), Lowering::InPlace | Lowering::GenericPointer)
        || callee.is_some_and(|name| name == WRAP)
}

/// Before the debug records too, which may come to name what is inserted.
fn insert_first(editor: &mut Editor<'_, '_>, body: &Body<'_>, lines: &str) -> Result<()> {
    let Some(first) = body.instruction(0) else { return Ok(()) };
    match first.debug_records().next() {
        Some(record) => editor.insert_before(record, lines),
        None => editor.insert_before(first, lines),
    }
}

fn not_modelled(parameter: Local<'_>, reason: &str, place: std::ops::Range<usize>) -> Diagnostic {
    let function = parameter.body().function().reference();
    let message = format!(
        "{} of {} cannot be lowered: {reason}",
        Quoted(parameter.to_string().as_bytes()),
        Quoted(&function)
    );
    Diagnostic::error("not-modelled", message).with_label(place, "this use")
}
