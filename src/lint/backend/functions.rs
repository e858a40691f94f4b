//! The headers of functions, kernels or not, that a backend refuses.

use super::program::Program;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::name::Quoted;
use crate::ir::Layouts;
use crate::llvm::conventions;
use crate::syntax::Function;
use crate::{Set, rules};

const FLAT_SIZE: &str = "amdgpu-flat-work-group-size";

pub(super) fn check(
    program: &mut Program<'_, '_>,
    layouts: &mut Layouts<'_>,
    found: &mut Vec<Diagnostic>,
) -> Result<()> {
    let backend = program.backend;
    let module = backend.module;
    // Most functions have the head and the tail of an earlier one.
    let (mut clear_heads, mut clear_tails) = (Set::default(), Set::default());
    for function in module.functions() {
        let mut findings = Vec::new();
        if backend.is_nvptx() {
            // A kernel's parameters are checked with its block.
            if !backend.is_entry(*function) {
                findings.extend(empty_parameter(function, layouts));
            }
        } else if function.is_definition() {
            let [head, tail] = function.head_and_tail();
            if !clear_heads.contains(head) {
                let finding = convention(function, backend.has_os("amdhsa"))?;
                clear_heads.extend(finding.is_none().then_some(head));
                findings.extend(finding);
            }
            if !clear_tails.contains(tail) {
                let finding = flat_size(function)?;
                clear_tails.extend(finding.is_none().then_some(tail));
                findings.extend(finding);
            }
        }
        found.extend(findings.into_iter().filter(|_| program.is_compiled(function.index())));
    }
    Ok(())
}

fn convention(function: Function<'_>, is_hsa: bool) -> Result<Option<Diagnostic>> {
    let Some(convention) = function.calling_convention()? else { return Ok(None) };
    let number = convention.convention_number().unwrap_or(0);
    let (problem, help) = if conventions::NOT_FOR_AMDGPU.contains(&number) {
        (
            "is another target's",
            "give a kernel `amdgpu_kernel`, and a device function and its calls no convention",
        )
    } else if is_hsa && conventions::GRAPHICS.contains(&number) {
        (
            "is for graphics, and `amdhsa` is for compute",
            "use `amdgpu_kernel`, or a triple with `amdpal` or `mesa3d`",
        )
    } else {
        return Ok(None);
    };
    let message = format!("the convention of {} {problem}", Quoted(&function.reference()));
    let finding = Diagnostic::warning(rules::CONVENTION, message)
        .at(convention.span(), "AMDGPU cannot compile this");
    Ok(Some(finding.with_help(help)))
}

fn flat_size(function: Function<'_>) -> Result<Option<Diagnostic>> {
    let Some(attribute) = function.attributes()?.quoted(FLAT_SIZE) else { return Ok(None) };
    let value = attribute.value().unwrap_or_default();
    // LLVM takes several radixes.
    let is_number = |part: &[u8]| {
        part.first().is_some_and(u8::is_ascii_digit) && part.iter().all(u8::is_ascii_alphanumeric)
    };
    let parts =
        Vec::from_iter(value.split(|&byte| byte == b',').map(|part| is_number(part.trim_ascii())));
    Ok((parts != [true, true]).then(|| {
        let message =
            format!("the `{FLAT_SIZE}` of {} is not two numbers", Quoted(&function.reference()));
        Diagnostic::warning(rules::BOUNDS_CONFLICT, message)
            .at(attribute.span(), "here")
            .at(function.name_span(), "the function")
            .with_help("give the least and the most threads, as in `\"1,256\"`")
    }))
}

fn empty_parameter(function: Function<'_>, layouts: &mut Layouts<'_>) -> Option<Diagnostic> {
    // A header that cannot be read is not known to be refused.
    for parameter in function.parameters().unwrap_or_default() {
        let ty = parameter.ty();
        if !ty.is_simple()
            && layouts.of_type(ty).is_ok_and(|ty| ty.size == Some(0))
            && !function.name().starts_with(b"llvm.")
        {
            let message = format!(
                "parameter {} of {} has size 0, which PTX cannot declare",
                parameter.index(),
                Quoted(&function.reference()),
            );
            let finding = Diagnostic::warning(rules::PTX_EMPTY_PARAMETER, message)
                .at(parameter.span(), "empty");
            return Some(finding.with_help("remove it, or give its type one byte"));
        }
    }
    None
}
