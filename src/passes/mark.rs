//! `edit mark`: makes functions kernels.

use super::{Matched, annotations, edited};
use crate::Set;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::name::{Name, Quoted};
use crate::base::words::words;
use crate::edit::splice::Rewrite;
use crate::kernel::{Mark, discover};
use crate::options::Options;
use crate::syntax::{Function, Input, Module, Sigil};
use crate::target::{Family, Triple};

/// How an NVPTX module marks its kernels, and states their launch bounds, alignments and grid constants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MarkStyle {
    /// `ptx_kernel` and attributes, as LLVM writes from version 21. Older backends ignore the attributes.
    Convention,
    /// `!nvvm.annotations`, which every version reads.
    Annotation,
}

words!(MarkStyle as "style" { Convention "convention", Annotation "annotation" });

/// Makes the functions named in `kernels` entry points of the module's target. With a `style`, all of
/// an NVPTX module's marks are converted to it.
///
/// A name that the module does not define is passed over; see [`Rewrite::matched`]. With no `style`,
/// new NVPTX kernels are marked as the module's others are.
///
/// ```
/// let source = b"target triple = \"amdgcn-amd-amdhsa\"\ndefine void @k() { ret void }\n";
/// let output = llgraft::mark_kernels(source, &["k".into()], None, &llgraft::Options::new())?.to_vec();
/// assert!(output.ends_with(b"define amdgpu_kernel void @k() { ret void }\n"));
/// # Ok::<(), llgraft::Diagnostic>(())
/// ```
///
/// # Errors
/// If `input` is damaged, if its target has no kernels, or if a function cannot be one: it is called,
/// returns a value, or has a parameter that the target does not allow.
pub fn mark_kernels<'m, 's: 'm>(
    input: impl Into<Input<'m, 's>>,
    kernels: &[Name],
    style: Option<MarkStyle>,
    options: &Options,
) -> Result<Rewrite<'s, Matched>> {
    edited(input.into(), options, |editor, matched| {
        let module = editor.module();
        let named = kernels.iter().filter_map(|name| module.function(name.as_bytes()));
        let named: Set<_> = named.filter(|function| function.is_definition()).collect();
        matched.0.extend(named.iter().map(|function| Name::from(function.name())));

        let existing = discover(module, &[], &mut Vec::new())?;
        let has = |mark| existing.iter().any(|kernel| kernel.marks.has(mark));
        let implied = [
            (Mark::PtxKernel, Family::Nvptx),
            (Mark::NvvmAnnotations, Family::Nvptx),
            (Mark::AmdgpuKernel, Family::Amdgpu),
            (Mark::SpirKernel, Family::Spir),
        ];
        let implied = implied.into_iter().find(|&(mark, _)| has(mark)).map(|(_, family)| family);
        let family = Triple::of(module, options).map(|triple| triple.family).or(implied);
        let (convention, marks) = match (family, style, named.first()) {
            (Some(Family::Nvptx), ..) => {
                ("ptx_kernel", &[Mark::PtxKernel, Mark::NvvmAnnotations][..])
            }
            (_, _, None) => return Ok(()),
            (Some(Family::Amdgpu), None | Some(MarkStyle::Convention), _) => {
                ("amdgpu_kernel", &[Mark::AmdgpuKernel][..])
            }
            (Some(Family::Spir), None | Some(MarkStyle::Convention), _) => {
                ("spir_kernel", &[Mark::SpirKernel][..])
            }
            (_, _, Some(first)) => return Err(no_such_mark(*first, style)),
        };
        let is_marked =
            |kernel: &&crate::kernel::Marked| marks.iter().any(|&mark| kernel.marks.has(mark));
        let marked: Set<_> = existing.iter().filter(is_marked).map(|kernel| kernel.id).collect();
        let new: Vec<_> =
            named.into_iter().filter(|function| !marked.contains(&function.index())).collect();
        new.iter().try_for_each(|&function| check_signature(function, family))?;
        refuse_calls(module, &new)?;

        let is_old = has(Mark::NvvmAnnotations) && !has(Mark::PtxKernel);
        match (family, style) {
            (Some(Family::Nvptx), Some(MarkStyle::Annotation)) => {
                return annotations::make(editor, &new);
            }
            (Some(Family::Nvptx), None) if is_old => return annotations::mark(editor, &new),
            (Some(Family::Nvptx), Some(MarkStyle::Convention)) => annotations::dissolve(editor)?,
            _ => {}
        }
        new.into_iter()
            .try_for_each(|function| editor.set_calling_convention(function, Some(convention)))
    })
}

fn no_such_mark(function: Function<'_>, style: Option<MarkStyle>) -> Diagnostic {
    let (message, help) = match style {
        Some(MarkStyle::Annotation) => {
            ("only NVPTX marks kernels by annotation", "leave the style out")
        }
        _ => ("the module's target has no kernels", "give an NVPTX, AMDGPU or SPIR triple"),
    };
    Diagnostic::error("unsupported-target", message)
        .with_label(function.parameters_range(), "this function was to be marked")
        .with_help(help)
}

fn check_signature(function: Function<'_>, family: Option<Family>) -> Result<()> {
    let refuse =
        |reason: &str, range| Err(cannot_be_kernel(function, reason).with_label(range, "here"));
    let result = function.return_type()?;
    if !result.is_void() {
        return refuse("it returns a value", result.range().unwrap_or_default());
    }
    if function.is_variadic() {
        return refuse("it takes a varying number of arguments", function.parameters_range());
    }
    for parameter in function.parameters()? {
        let attributes = parameter.attributes()?;
        let is_amdgpu = family == Some(Family::Amdgpu);
        let barred: &[_] =
            if is_amdgpu { &["sret", "byval", "inalloca", "preallocated"] } else { &["sret"] };
        if let Some(attribute) = barred.iter().find_map(|keyword| attributes.keyword(keyword)) {
            return refuse(&format!("a parameter is `{}`", attribute.key()), attribute.range());
        }
        if is_amdgpu && attributes.has("byref") && parameter.ty().address_space() == Some(5) {
            return refuse("a `byref` parameter is in private memory", parameter.range());
        }
    }
    Ok(())
}

/// Fails if one of `functions` is called. Only the bodies that name one are read.
pub(super) fn refuse_calls<'m>(module: &'m Module<'_>, functions: &[Function<'m>]) -> Result<()> {
    if functions.is_empty() {
        return Ok(());
    }
    let wanted: Set<_> = functions.iter().map(|function| function.index()).collect();
    let names = module
        .mentions(Sigil::Symbol)
        .filter(|name| name.symbol().is_some_and(|named| wanted.contains(&named.index())));
    let users: Set<_> = names
        .filter(|name| !name.is_definition())
        .filter_map(|name| name.enclosing_symbol()?.as_function())
        .collect();
    for user in users {
        for call in user.body()?.instructions().filter(|each| each.opcode().is_call()) {
            if let Some(callee) =
                call.called_function()?.filter(|callee| wanted.contains(&callee.index()))
            {
                return Err(cannot_be_kernel(callee, "it is called")
                    .with_label(call.range(), "called here")
                    .with_help("mark a new function that calls it"));
            }
        }
    }
    Ok(())
}

fn cannot_be_kernel(function: Function<'_>, reason: &str) -> Diagnostic {
    Diagnostic::error(
        "cannot-edit",
        format!("{} cannot be a kernel: {reason}", Quoted(&function.reference())),
    )
}
