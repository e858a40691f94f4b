//! The atomic instructions and fences that a backend refuses.

use super::instructions::{Refusal, too_new};
use super::{CONSTANT_SPACE, PRIVATE_SPACE};
use crate::base::diagnostic::Diagnostic;
use crate::base::name::Quoted;
use crate::lint::gpus::Candidates;
use crate::lint::gpus::nvidia::Need;
use crate::lint::survival::slot_of;
use crate::options::rules;
use crate::syntax::{Attribute, FloatType, Instruction, Opcode, TypeForm};

const PARAMETER_SPACE: u32 = 101;

const NVIDIA_SCOPES: [&str; 5] = ["", "singlethread", "block", "cluster", "device"];
/// Each may end in `-one-as`.
const AMD_SCOPES: [&str; 7] =
    ["", "one-as", "singlethread", "wavefront", "workgroup", "cluster", "agent"];

pub(super) fn refusal<'b>(
    instruction: Instruction<'b>,
    gpu: Candidates<'_>,
) -> Option<Refusal<'b>> {
    let flags = instruction.flags().ok()?;
    let has = |word: &str| flags.iter().any(|flag| flag.key() == word);
    let is_plain_access = matches!(instruction.opcode(), Opcode::Load | Opcode::Store);
    // Where no other thread can write, llc drops the atomicity.
    let is_private = instruction.address().ok()?.is_some_and(|address| {
        let space = address.ty().and_then(|ty| ty.address_space());
        matches!(space, Some(PRIVATE_SPACE | CONSTANT_SPACE | PARAMETER_SPACE))
            || slot_of(address).is_some()
    });
    if is_plain_access && !has("atomic") || is_private {
        return None;
    }
    let refusal = scope(instruction, &flags, gpu).or_else(|| width(instruction, gpu));
    refusal.or_else(|| {
        let is_ordered = ["acquire", "release", "seq_cst"].into_iter().any(has);
        let need = Need::From(70, 0);
        matches!(gpu, Candidates::Nvidia(nvidia) if is_plain_access && is_ordered && nvidia.lacks(need))
            .then(|| too_new(instruction, "a load or a store above `monotonic`", need, gpu))
    })
}

fn scope<'b>(
    instruction: Instruction<'b>,
    flags: &[Attribute<'b>],
    gpu: Candidates<'_>,
) -> Option<Refusal<'b>> {
    let flag = flags.iter().find(|flag| flag.key() == "syncscope")?;
    let name = flag.string_argument()?;
    let is_among =
        |scopes: &[&str], name: &[u8]| scopes.iter().any(|scope| scope.as_bytes() == name);
    let (target, known) = match (gpu, instruction.opcode()) {
        (Candidates::Amd(_), _)
            if is_among(&AMD_SCOPES, name.strip_suffix(b"-one-as").unwrap_or(&name)) =>
        {
            return None;
        }
        (Candidates::Amd(_), _) => ("AMDGPU", "`wavefront`, `workgroup` or `agent`"),
        (Candidates::Nvidia(nvidia), Opcode::Fence) if name == "cluster" => {
            let need = Need::From(90, 0);
            return nvidia
                .lacks(need)
                .then(|| too_new(instruction, "the scope `cluster`", need, gpu));
        }
        _ if is_among(&NVIDIA_SCOPES, &name) => return None,
        (_, Opcode::AtomicRmw) => return None,
        // Before sm_70 these become volatile accesses, which have no scope.
        (Candidates::Nvidia(nvidia), Opcode::Load | Opcode::Store) if !nvidia.is_at_least(70) => {
            return None;
        }
        (Candidates::Nvidia(_), _) => ("NVPTX", "`block`, `cluster` or `device`"),
    };
    let message = format!("{target} has no scope {}", Quoted(&name));
    Some(Refusal::of(
        Diagnostic::warning(rules::INSTRUCTION, message)
            .at(flag.span(), "here")
            .with_help(format!("use {known}, or no scope for the whole system")),
    ))
}

fn width<'b>(instruction: Instruction<'b>, gpu: Candidates<'_>) -> Option<Refusal<'b>> {
    let ty = match instruction.opcode() {
        Opcode::Load => instruction.ty().ok()?,
        Opcode::Store => instruction.operand(0).ok()??.ty()?,
        _ => instruction.operand(1).ok()??.ty()?,
    };
    let bytes = match ty.form().ok()? {
        TypeForm::Integer(bits) => u64::from(bits / 8),
        TypeForm::Float(FloatType::Half | FloatType::Bfloat) => 2,
        TypeForm::Float(FloatType::Float) => 4,
        TypeForm::Float(FloatType::Double) => 8,
        TypeForm::Float(FloatType::Fp128) => 16,
        _ => return None,
    };
    let refuse = |message: String, label: String, help: &str| {
        let finding =
            Diagnostic::warning(rules::INSTRUCTION, message).at(instruction.span(), label);
        Some(Refusal::of(finding.with_help(help)))
    };
    if let Some(align) = instruction.align().ok()?.filter(|&align| align < bytes) {
        let message = format!("an atomic access of {bytes} bytes must be aligned to {bytes}");
        return refuse(message, format!("aligned to {align}"), "align the data, and say so here");
    }
    let need = Need::From(90, 83);
    match gpu {
        _ if bytes < 16 => None,
        Candidates::Nvidia(nvidia) if bytes == 16 => nvidia
            .lacks(need)
            .then(|| too_new(instruction, "an atomic access of 128 bits", need, gpu)),
        _ => refuse(
            format!("this target has no atomic access of {} bits", bytes * 8),
            "here".into(),
            "use at most 64 bits, or a lock",
        ),
    }
}
