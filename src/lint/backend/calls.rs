//! The calls that a backend refuses: of kernels, and of intrinsics that it does not have.

use super::Backend;
use super::instructions::{DYNAMIC_STACK, Refusal, float_in, too_new, variable_in};
use crate::base::diagnostic::Diagnostic;
use crate::base::name::Quoted;
use crate::ir::ty::Signature;
use crate::ir::{Pointers, Types};
use crate::lint::gpus::Candidates;
use crate::lint::gpus::amd::{Amd, Gfx};
use crate::lint::intrinsics::math::Support;
use crate::lint::intrinsics::matrices::{Matrix, Shape};
use crate::lint::intrinsics::{self, Obstacle};
use crate::lint::survival::intrinsic_name;
use crate::llvm::conventions::{AMDGPU_KERNEL, SPIR_KERNEL};
use crate::syntax::{FloatType, Instruction, Type};
use crate::{Set, rules};

/// The intrinsics that are refused for more than their names.
pub(super) fn needs_a_look(name: &[u8]) -> bool {
    name.starts_with(b"llvm.stackrestore")
        || name.starts_with(b"llvm.threadlocal.address")
        || Matrix::named(name).is_some_and(Matrix::is_overloaded)
}

pub(super) fn refusal<'b>(
    backend: &Backend<'_>,
    call: Instruction<'b>,
    gpu: Candidates<'_>,
) -> Option<Refusal<'b>> {
    let Some(name) = intrinsic_name(call) else { return call_to_kernel(backend, call) };
    let shown = Quoted(&name);
    let unavailable = |needs: String| {
        Diagnostic::warning(
            rules::UNAVAILABLE_INTRINSIC,
            format!("{shown} is not available for {gpu}"),
        )
        .at(call.span(), format!("this needs {needs}"))
        .with_help(
            "compile for such a target (see --cpu and --ptx), or guard the call in the source",
        )
    };
    match (intrinsics::obstacle(&name, gpu), gpu) {
        (Some(Obstacle::Nvidia(need)), _) => Some(Refusal::of(unavailable(need.to_string()))),
        (Some(Obstacle::Amd(holders)), _) => Some(Refusal::of(unavailable(holders.to_string()))),
        (Some(Obstacle::Foreign { target, is_certain }), _) => Some(Refusal::of(
            Diagnostic::warning(
                rules::FOREIGN_INTRINSIC,
                format!("{shown} is an intrinsic of {target}"),
            )
            .at(call.span(), "this backend has no such instruction")
            .with_help("use this target's own intrinsic, or correct the triple")
            .certain_if(is_certain),
        )),
        (Some(Obstacle::Math(support)), _) => math(call, &name, support, gpu),
        (None, Candidates::Nvidia(nvidia)) if name.starts_with(b"llvm.stackrestore") => nvidia
            .lacks(DYNAMIC_STACK)
            .then(|| too_new(call, "`llvm.stackrestore`", DYNAMIC_STACK, gpu)),
        (None, Candidates::Nvidia(_)) if name.starts_with(b"llvm.threadlocal.address") => {
            let variable = variable_in(call.arguments().ok()?.next()?)?;
            (variable.address_space().ok()? == 0).then(|| {
                let message = "NVPTX cannot take the address of a thread-local variable in address space 0";
                Refusal::of(
                    Diagnostic::warning(rules::INSTRUCTION, message)
                        .at(call.span(), "here")
                        .with_help("pass the value as an argument; on a GPU all threads would share the variable"),
                )
            })
        }
        (None, Candidates::Amd(amd)) => matrix_shape(call, &name, amd),
        (None, _) => None,
    }
}

fn matrix_shape<'b>(call: Instruction<'b>, name: &[u8], gpu: &Amd) -> Option<Refusal<'b>> {
    let matrix = Matrix::named(name).filter(|matrix| matrix.is_overloaded())?;
    let mut types = Types::new(call.body().function().module(), Pointers::Opaque);
    let arguments = call.arguments().ok()?.map(|argument| types.of(argument.ty()?).ok());
    let parameters: Vec<_> = arguments.collect::<Option<_>>()?;
    let suffix = matrix.suffix_of(&Signature::new(types.of(call.ty().ok()?).ok()?, parameters))?;

    // Up to gfx950, a wave always has 64 lanes.
    let suits_wave = |shape: &Shape| {
        !Gfx::GFX1010.onward().contains(shape.gpus) || gpu.wave().is_none_or(|it| it == shape.wave)
    };
    let alike = Vec::from_iter(matrix.shapes().filter(|shape| shape.suffix == suffix));
    if !gpu.lacks(alike.iter().filter(|shape| suits_wave(shape)).map(|it| it.gpus).collect()) {
        return None;
    }
    let needs = alike.iter().map(|shape| format!("{} with waves of {}", shape.gpus, shape.wave));
    let label = match Vec::from_iter(needs).join(", or ") {
        needs if needs.is_empty() => "no GPU takes these types".into(),
        needs => format!("these types are for {needs}"),
    };
    let taken = matrix.shapes().filter(|shape| suits_wave(shape) && !gpu.lacks(shape.gpus));
    let taken = Vec::from_iter(Set::from_iter(taken.map(|shape| format!("`.{}`", shape.suffix))));
    let other_wave = "`+wavefrontsize64` among the function's `\"target-features\"` sets the wave";
    let help = match taken.join(" or ") {
        taken if taken.is_empty() => format!("use waves of 32; {other_wave}"),
        taken => format!("this target takes the types of {taken}; {other_wave}"),
    };
    let message = format!("{} is not available for {gpu} with these types", Quoted(name));
    let finding = Diagnostic::warning(rules::UNAVAILABLE_INTRINSIC, message);
    Some(Refusal::of(finding.at(call.span(), label).with_help(help)))
}

fn math<'b>(
    call: Instruction<'b>,
    name: &[u8],
    support: Support,
    gpu: Candidates<'_>,
) -> Option<Refusal<'b>> {
    let ty = float_in(call.ty().ok()?)?;
    let is_approximate = call.has_flag("afn").ok()? || call.has_flag("fast").ok()?;
    if support.has(ty, gpu, is_approximate) {
        return None;
    }
    let library = match gpu {
        Candidates::Nvidia(_) => "libdevice (`__nv_...`)",
        Candidates::Amd(_) => "the ROCm device library (`__ocml_...`)",
    };
    let may_approximate = ty != FloatType::Double && support.has(ty, gpu, true);
    let approximation = if may_approximate { ", or allow an approximation with `afn`" } else { "" };
    let finding = Diagnostic::warning(
        rules::MATH,
        format!("the GPU has no instruction for {}", Quoted(name)),
    )
    .at(call.span(), "this needs a library, which the backend does not have")
    .with_help(format!("call the function of {library} and link it{approximation}"));
    // Of all literals, only the exponents of some roots let llc do without `pow`.
    let is_ordinary = |it: f64| ![0.25, 0.5, 0.75].contains(&it) && (it - 1.0 / 3.0).abs() > 1e-3;
    let mut arguments = Vec::from_iter(call.arguments().ok()?);
    if let Some(literal) =
        arguments.iter().position(|it| it.value().float().is_some_and(is_ordinary))
        && arguments.len() > 1
    {
        arguments.remove(literal);
    }
    Some(Refusal::of(finding).unless_constant(arguments))
}

fn call_to_kernel<'b>(backend: &Backend<'_>, call: Instruction<'b>) -> Option<Refusal<'b>> {
    const HELP: &str = "move the code into a device function, and call that from both";
    let barred = call.calling_convention().ok()?.filter(|convention| {
        matches!(convention.convention_number(), Some(SPIR_KERNEL | AMDGPU_KERNEL))
    });
    if let Some(convention) = barred {
        let message = format!("no call may have the convention {}", Quoted(&convention.text()));
        let finding = Diagnostic::warning(rules::CALL_TO_KERNEL, message)
            .at(convention.span(), "the verifier of LLVM 21 and later refuses this");
        return Some(Refusal::by_verifier(finding.with_help(HELP)));
    }
    let callee = call.called_function().ok()?.filter(|callee| backend.is_entry(**callee))?;
    // A call of another type than the function's goes through a pointer.
    let is_same = |ours: Option<Type<'b>>, theirs| {
        ours.is_some_and(|ours| ours.is_same_as(theirs).unwrap_or(false))
    };
    let (parameters, arguments) =
        (callee.parameters().ok()?, Vec::from_iter(call.arguments().ok()?));
    let is_direct = parameters.len() == arguments.len()
        && arguments
            .iter()
            .zip(&parameters)
            .all(|(argument, parameter)| is_same(argument.ty(), parameter.ty()))
        && is_same(call.ty().ok(), callee.return_type().ok()?);
    (backend.is_nvptx() && is_direct).then(|| {
        let message = format!("ptxas refuses a call to the kernel {}", Quoted(&callee.name()));
        let finding = Diagnostic::warning(rules::CALL_TO_KERNEL, message)
            .at(call.span(), "called here")
            .at(callee.name_span(), "the kernel");
        Refusal::of(finding.with_help(HELP))
    })
}
