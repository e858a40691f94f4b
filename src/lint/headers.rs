//! What is wrong with a kernel's marks or its return type, on any target.

use super::backend::Backend;
use super::constants::has_value;
use super::survival::Survival;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::name::Quoted;
use crate::kernel::{Header, Mark, nvvm};
use crate::options::rules;
use crate::syntax::{Function, Instruction, Opcode, TypeForm};
use crate::target::Family;

pub(super) fn result(header: &Header<'_>, is_ptx_entry: bool) -> Result<Option<Diagnostic>> {
    let (symbol, marks) = (*header.function, header.marked.marks);
    let result = header.function.return_type()?;
    // A function that the user calls a kernel on a CPU may return what it likes.
    let is_cpu_function =
        header.kernel.marks == [Mark::Forced] && header.kernel.target.family == Family::Other;
    if matches!(result.form()?, TypeForm::Void) || is_cpu_function {
        return Ok(None);
    }
    // An annotation replaces the convention before the verifier sees it.
    let is_invalid = (marks.has(Mark::AmdgpuKernel) || marks.has(Mark::SpirKernel))
        && !marks.has(Mark::NvvmAnnotations);
    let is_certain = is_invalid || is_ptx_entry && symbol.as_function().is_some_and(stores_result);
    let message = format!(
        "the kernel {} returns a value, which no launch can receive",
        Quoted(&symbol.name())
    );
    Ok(Some(
        Diagnostic::warning(rules::RETURNS_VALUE, message)
            .at(result.span().unwrap_or_default(), "should be `void`")
            .with_help("store the result through a pointer parameter")
            .certain_if(is_certain),
    ))
}

/// ptxas refuses only the instruction that stores the result.
fn stores_result(function: Function<'_>) -> bool {
    let Ok(body) = function.body() else { return false };
    let is_empty = function.return_type().and_then(|ty| ty.form()).is_ok_and(|form| match form {
        TypeForm::Struct { fields, .. } => fields.is_empty(),
        form => matches!(form, TypeForm::Array { length: 0, .. }),
    });
    let survival = Survival::of(&body, false);
    let returns_value = |ret: Instruction<'_>| {
        ret.operand(0).ok().flatten().is_some_and(|value| match value.value().is_local() {
            true => survival.varies(value),
            false => has_value(value.value()),
        })
    };
    let returns =
        body.instructions().filter(|it| it.opcode() == Opcode::Ret && survival.survives(*it));
    !is_empty && returns.into_iter().any(returns_value)
}

pub(super) fn annotation(header: &Header<'_>, backend: Option<&Backend<'_>>) -> Option<Diagnostic> {
    let (symbol, marks) = (*header.function, header.marked.marks);
    let is_amd = header.kernel.target.family == Family::Amdgpu || marks.has(Mark::AmdgpuKernel);
    (is_amd && marks.has(Mark::NvvmAnnotations)).then_some(())?;
    let (_, pair) = header
        .nvvm_nodes
        .iter()
        .find_map(|node| nvvm::kernel_values(&node.operands[1..]).next())?;
    let is_certain =
        backend.is_some_and(|it| it.family == Family::Amdgpu && it.always_compiles(symbol));
    let message = format!(
        "LLVM 21 and later turn the AMD kernel {} into a `ptx_kernel`",
        Quoted(&symbol.name())
    );
    let help = match marks.has(Mark::AmdgpuKernel) || marks.has(Mark::SpirKernel) {
        true => "remove it from `!nvvm.annotations`, as `--fix` does",
        false => {
            "remove its node from `!nvvm.annotations`, and give it the `amdgpu_kernel` convention"
        }
    };
    Some(
        Diagnostic::warning(rules::NVVM_ON_AMDGPU, message)
            .at(pair, "this annotation replaces the calling convention")
            .at(symbol.name_span(), "the kernel")
            .with_help(help)
            .certain_if(is_certain),
    )
}
