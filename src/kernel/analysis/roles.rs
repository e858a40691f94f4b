//! What each instruction that uses a pointer does with it.

use crate::base::diagnostic::Result;
use crate::syntax::{Instruction, Local, Opcode, Operand, OperandRole};

/// NVPTX's address space for kernel parameters.
pub(crate) const PARAMETER_SPACE: u32 = 101;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    Load,
    /// The source of a copy, or a lifetime marker.
    Harmless,
    /// The result points into the same object.
    Derive,
    /// So does this one's, from another address space.
    LeaveSpace,
    /// A `phi` or a `select`.
    Merge,
    Write,
    ToInteger,
    ToPointer {
        is_generic: bool,
    },
    Escape(&'static str),
    /// LLVM's pass has no case for it, and passes over it.
    Ignored,
    /// Nor for this, which writes.
    Atomic,
    /// llgraft cannot read the instruction.
    Unknown,
}

pub(crate) fn uses_of(value: Local<'_>) -> impl Iterator<Item = (Instruction<'_>, Role)> {
    value.possible_uses().map(|found| match found {
        Ok(operand) => (operand.instruction(), role_of(operand).unwrap_or(Role::Unknown)),
        Err(unreadable) => (unreadable, Role::Unknown),
    })
}

fn role_of(operand: Operand<'_>) -> Result<Role> {
    let user = operand.instruction();
    let is_address = || Ok(user.address()? == Some(operand));
    let space = || Ok(user.ty()?.address_space().unwrap_or(0));
    Ok(match (user.opcode(), operand.role()) {
        (Opcode::Load, _) => Role::Load,
        (Opcode::Store, _) if is_address()? => Role::Write,
        (Opcode::Store, _) => Role::Escape("its address is stored"),
        (Opcode::GetElementPtr, _) if is_address()? => Role::Derive,
        (Opcode::AtomicRmw | Opcode::CmpXchg, _) if is_address()? => Role::Atomic,
        (Opcode::PtrToInt, _) => Role::ToInteger,
        (Opcode::IntToPtr, _) => Role::ToPointer { is_generic: space()? == 0 },
        (Opcode::AddrSpaceCast, _) if space()? != PARAMETER_SPACE => Role::LeaveSpace,
        (Opcode::AddrSpaceCast | Opcode::BitCast, _) => Role::Derive,
        (Opcode::Select | Opcode::Phi, _) => Role::Merge,
        (_, OperandRole::Callee) => Role::Escape("it is called"),
        (_, OperandRole::BundleInput) => PASSED,
        (opcode, OperandRole::Argument) if opcode.is_call() => role_of_argument(operand)?,
        _ => Role::Ignored,
    })
}

const PASSED: Role = Role::Escape("it is passed to a call");

fn role_of_argument(argument: Operand<'_>) -> Result<Role> {
    let callee = argument.instruction().callee_name()?;
    let name = callee.unwrap_or_default();
    let mut parts = name.split(|&byte| byte == b'.');
    Ok(match (parts.next(), parts.next(), parts.next()) {
        (Some(b"llvm"), Some(b"lifetime"), _) => Role::Harmless,
        (_, _, Some(b"element")) => PASSED,
        (Some(b"llvm"), Some(operation @ (b"memcpy" | b"memmove" | b"memset")), _) => {
            match argument.position() {
                0 => Role::Write,
                1 if operation != b"memset" => Role::Harmless,
                _ => PASSED,
            }
        }
        _ => PASSED,
    })
}
