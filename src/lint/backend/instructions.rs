//! The instructions that a backend refuses. Calls and atomics have files of their own.

use super::{Backend, CONSTANT_SPACE, PRIVATE_SPACE, atomics, calls};
use crate::base::diagnostic::Diagnostic;
use crate::base::name::Quoted;
use crate::lint::gpus::Candidates;
use crate::lint::gpus::nvidia::Need;
use crate::lint::survival::Survival;
use crate::syntax::{
    Body, FloatType, Instruction, Opcode, Operand, Sigil, Symbol, Type, TypeForm, Variable,
};
use crate::{Set, rules};

pub(super) const DYNAMIC_STACK: Need = Need::From(52, 73);
const CLUSTER_SPACE: u32 = 7;

pub(super) struct Suspect {
    pub finding: Diagnostic,
    /// The verifier runs first, so what it refuses is refused in dead code too.
    pub is_verifiers: bool,
}

/// A finding, and what must hold for it to be true.
pub(super) struct Refusal<'b> {
    finding: Diagnostic,
    is_verifiers: bool,
    /// Constants in the place of these may let the backend do without the instruction.
    must_vary: Vec<Operand<'b>>,
}

impl<'b> Refusal<'b> {
    pub fn of(finding: Diagnostic) -> Self {
        Self { finding, is_verifiers: false, must_vary: Vec::new() }
    }

    pub fn by_verifier(finding: Diagnostic) -> Self {
        Self { is_verifiers: true, ..Self::of(finding) }
    }

    pub fn unless_constant(self, operands: impl IntoIterator<Item = Operand<'b>>) -> Self {
        Self { must_vary: operands.into_iter().collect(), ..self }
    }
}

/// It needs only the instruction's own text. One that cannot be read is not known to be refused.
pub(super) fn may_be_refused(backend: &Backend<'_>, instruction: Instruction<'_>) -> bool {
    refusal(backend, instruction).is_some()
}

/// The first of each kind among `marked` that is refused.
pub(super) fn suspects(
    backend: &Backend<'_>,
    body: &Body<'_>,
    marked: &[Instruction<'_>],
) -> Vec<Suspect> {
    let (mut survival, mut seen, mut found) = (None, Set::default(), Vec::new());
    for &instruction in marked {
        let Some(Refusal { finding, is_verifiers, must_vary }) = refusal(backend, instruction)
        else {
            continue;
        };
        let holds = is_verifiers || {
            let is_inlined = backend.is_inlined(*body.function());
            let survival = survival.get_or_insert_with(|| Survival::of(body, is_inlined));
            survival.survives(instruction) && must_vary.iter().all(|&it| survival.varies(it))
        };
        if holds && seen.insert(finding.message().to_owned()) {
            found.push(Suspect { finding, is_verifiers });
        }
    }
    found
}

fn refusal<'b>(backend: &Backend<'_>, instruction: Instruction<'b>) -> Option<Refusal<'b>> {
    let gpu = backend.gpu(*instruction.body().function());
    let own = match instruction.opcode() {
        Opcode::Alloca => alloca(instruction, gpu),
        Opcode::Fence => atomics::refusal(instruction, gpu),
        Opcode::Load | Opcode::Store | Opcode::AtomicRmw | Opcode::CmpXchg => {
            access(instruction, gpu).or_else(|| atomics::refusal(instruction, gpu))
        }
        opcode if opcode.is_call() => {
            calls::refusal(backend, instruction, gpu).or_else(|| unknown_intrinsic(instruction))
        }
        _ => quad_arithmetic(instruction),
    };
    own.or_else(|| variable_without_address(instruction, gpu))
}

/// LLVM takes it for a plain function, which nothing defines.
fn unknown_intrinsic(call: Instruction<'_>) -> Option<Refusal<'_>> {
    let name = call.callee_name().ok()??;
    crate::llvm::intrinsics::is_never_known(name.as_str()?).then_some(())?;
    let message = format!("no LLVM has the intrinsic {}", Quoted(&name));
    let finding = Diagnostic::warning(rules::UNAVAILABLE_INTRINSIC, message)
        .at(call.span(), "this calls a function that nothing defines")
        .with_help("`llgraft verify` suggests the nearest name");
    Some(Refusal::of(finding))
}

fn alloca<'b>(alloca: Instruction<'b>, gpu: Candidates<'_>) -> Option<Refusal<'b>> {
    match gpu {
        Candidates::Amd(_) => {
            let space =
                alloca.ty().ok()?.address_space().filter(|&space| space != PRIVATE_SPACE)?;
            let message = format!("an `alloca` in address space {space} is not valid on AMDGPU");
            let finding = Diagnostic::warning(rules::ADDRESS_SPACE, message)
                .at(alloca.span(), "the stack is address space 5")
                .with_help("add `, addrspace(5)`, and `addrspacecast` the result for its users");
            Some(Refusal::by_verifier(finding))
        }
        Candidates::Nvidia(nvidia) => {
            let count = alloca.operand(0).ok()?.filter(|count| count.value().is_local())?;
            let what = "an `alloca` whose size is known only at run time";
            nvidia
                .lacks(DYNAMIC_STACK)
                .then(|| too_new(alloca, what, DYNAMIC_STACK, gpu).unless_constant([count]))
        }
    }
}

pub(super) fn too_new<'b>(
    instruction: Instruction<'b>,
    what: &str,
    need: Need,
    gpu: Candidates<'_>,
) -> Refusal<'b> {
    Refusal::of(
        Diagnostic::warning(rules::INSTRUCTION, format!("{what} is not available for {gpu}"))
            .at(instruction.span(), format!("this needs {need}"))
            .with_help("compile for such a target, or do without it (see --cpu and --ptx)"),
    )
}

fn access<'b>(access: Instruction<'b>, gpu: Candidates<'_>) -> Option<Refusal<'b>> {
    let address = access.address().ok()??;
    let space = match variable_in(address) {
        Some(variable) => variable.address_space().ok()?,
        None => address.ty()?.address_space()?,
    };
    let finding = match (space, access.opcode(), gpu) {
        (CONSTANT_SPACE, Opcode::AtomicRmw | Opcode::CmpXchg, Candidates::Amd(_)) => {
            Diagnostic::warning(rules::ADDRESS_SPACE, "AMDGPU has no atomics in constant memory")
                .at(access.span(), "this writes to address space 4")
                .with_help("put the data in global memory")
        }
        (CONSTANT_SPACE, Opcode::Store, Candidates::Nvidia(_)) => {
            Diagnostic::warning(rules::ADDRESS_SPACE, "PTX cannot store to constant memory")
                .at(access.span(), "this writes to address space 4")
                .with_help("only the host can write there; put the data in global memory")
        }
        (CLUSTER_SPACE, _, Candidates::Nvidia(nvidia)) if nvidia.lacks(Need::From(90, 0)) => {
            let message = format!("address space 7 is not available for {gpu}");
            Diagnostic::warning(rules::ADDRESS_SPACE, message)
                .at(access.span(), "a cluster's shared memory needs sm_90 or later")
                .with_help("compile for such a GPU (see --cpu), or use address space 3")
        }
        _ => return None,
    };
    Some(Refusal::of(finding))
}

/// The variable that a constant operand is, or points into.
pub(super) fn variable_in(operand: Operand<'_>) -> Option<Variable<'_>> {
    let name = operand.module().mentions_in(operand.value().range(), Sigil::Symbol).next()?;
    name.symbol()?.as_variable()
}

fn quad_arithmetic(instruction: Instruction<'_>) -> Option<Refusal<'_>> {
    let is_arithmetic =
        matches!(instruction.opcode(), Opcode::FAdd | Opcode::FSub | Opcode::FMul | Opcode::FDiv);
    let operands: Vec<_> = instruction.operands().ok().filter(|_| is_arithmetic)?.collect();
    (float_in(operands.first()?.ty()?)? == FloatType::Fp128).then(|| {
        let finding = Diagnostic::warning(rules::MATH, "a GPU has no arithmetic on `fp128`")
            .at(instruction.span(), "this needs a library, which the backend does not have")
            .with_help("compute with `double`");
        Refusal::of(finding).unless_constant(operands)
    })
}

/// The type of a number, or of a vector's elements.
pub(super) fn float_in(ty: Type<'_>) -> Option<FloatType> {
    let scalar = match ty.form().ok()? {
        TypeForm::Vector { element, .. } => element.form().ok()?,
        form => form,
    };
    let TypeForm::Float(float) = scalar else { return None };
    Some(float)
}

pub(super) fn is_thread_local(symbol: Symbol<'_>) -> bool {
    symbol.qualifier("thread_local").is_ok_and(|word| word.is_some())
}

fn variable_without_address<'b>(
    instruction: Instruction<'b>,
    gpu: Candidates<'_>,
) -> Option<Refusal<'b>> {
    let Candidates::Amd(_) = gpu else { return None };
    instruction.operands().ok()?.filter_map(variable_in).find_map(|variable| {
        let (rule, kind, help) = if is_thread_local(*variable) {
            (
                rules::INSTRUCTION,
                "is thread-local",
                "pass the value as an argument, or keep an array with a place for each thread",
            )
        } else if variable.address_space().ok()? == PRIVATE_SPACE {
            (
                rules::ADDRESS_SPACE,
                "is in address space 5",
                "make it an `alloca`, or put it in address space 1",
            )
        } else {
            return None;
        };
        let message =
            format!("{} {kind}, so it has no address on AMDGPU", Quoted(&variable.reference()));
        let finding = Diagnostic::warning(rule, message)
            .at(instruction.span(), "used here")
            .at(variable.name_span(), "the variable");
        Some(Refusal::of(finding.with_help(help)))
    })
}
