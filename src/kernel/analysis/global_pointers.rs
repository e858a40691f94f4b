//! The pointers that `nvptx-lower-args` takes to point to global memory, under the CUDA driver.
//! `None` means that an instruction on the way cannot be read.

use super::roles::{Role, uses_of};
use crate::Set;
use crate::syntax::{Instruction, Local, Opcode, TypeForm};

/// How many casts and offsets LLVM looks through from a load back to its object.
pub(crate) const LOOKUP_LIMIT: usize = 10;

/// Whether a generic pointer is loaded from a `byval` parameter, or an integer that is only cast to
/// one. The second needs an `inttoptr` somewhere in the body.
pub(super) fn are_loaded(parameter: Local<'_>, has_int_to_ptr: bool) -> Option<bool> {
    let (mut level, mut is_certain) = (Set::from_iter([parameter]), true);
    for _ in 0..=LOOKUP_LIMIT {
        let mut derived = Set::default();
        for (user, role) in level.into_iter().flat_map(uses_of) {
            match role {
                Role::Derive | Role::LeaveSpace => derived.extend(user.result()),
                Role::Merge if is_trivial_phi(user) => derived.extend(user.result()),
                Role::Load => match gives_global(user, has_int_to_ptr) {
                    Some(true) => return Some(true),
                    answer => is_certain &= answer.is_some(),
                },
                Role::Unknown => is_certain = false,
                _ => {}
            }
        }
        level = derived;
    }
    is_certain.then_some(false)
}

/// Whether the text of a load's type is enough to show that it gives no such pointer.
pub(super) fn cannot_give(ty: &[u8], has_int_to_ptr: bool) -> bool {
    match ty {
        b"half" | b"bfloat" | b"float" | b"double" => true,
        [b'i', width @ ..] => !has_int_to_ptr && width.iter().all(u8::is_ascii_digit),
        _ => false,
    }
}

fn is_trivial_phi(merge: Instruction<'_>) -> bool {
    merge.opcode() == Opcode::Phi && merge.operand(2).is_ok_and(|second| second.is_none())
}

fn gives_global(load: Instruction<'_>, has_int_to_ptr: bool) -> Option<bool> {
    match load.ty().ok()?.form().ok()? {
        TypeForm::Pointer { address_space, .. } => Some(address_space == 0),
        TypeForm::Integer(_) if has_int_to_ptr => load.result().map_or(Some(false), is_only_cast),
        _ => Some(false),
    }
}

/// Whether every use of an integer is an `inttoptr`, and one gives a generic pointer.
pub(super) fn is_only_cast(integer: Local<'_>) -> Option<bool> {
    let (mut is_generic, mut is_certain) = (false, true);
    for (_, role) in uses_of(integer) {
        match role {
            Role::ToPointer { is_generic: this } => is_generic |= this,
            Role::Unknown => is_certain = false,
            _ => return Some(false),
        }
    }
    is_certain.then_some(is_generic)
}
