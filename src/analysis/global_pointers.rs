//! The pointers that `nvptx-lower-args` takes to point to global memory, under the CUDA driver.
//! `None` means that an instruction on the way cannot be read.

use super::roles::{Role, roles};
use super::uses::{Uses, ValueId};
use crate::Set;
use crate::syntax::ast::{Shape, Type};
use crate::syntax::{Kind, Module};
use crate::target::address_space;

/// How many casts and offsets LLVM looks through from a load back to its object.
const LOOKUP_LIMIT: usize = 10;

/// Whether a generic pointer is loaded from a `byval` parameter, or an integer that is only cast to one.
pub(super) fn are_loaded(
    module: &Module<'_>,
    uses: &Uses<'_, '_>,
    parameter: ValueId,
) -> Option<bool> {
    let (mut level, mut is_certain) = (Set::from_iter([parameter]), true);
    for _ in 0..=LOOKUP_LIMIT {
        let mut derived = Set::default();
        for (pointer, statement) in level
            .into_iter()
            .flat_map(|pointer| uses.users(pointer).into_iter().map(move |user| (pointer, user)))
        {
            for role in roles(module, uses, statement, pointer) {
                match role {
                    Role::Derive | Role::LeaveSpace | Role::Merge { is_trivial: true } => {
                        derived.extend(uses.result(statement))
                    }
                    Role::Load(ty) => {
                        match ty.and_then(|ty| is_global(module, uses, ty, statement)) {
                            Some(true) => return Some(true),
                            answer => is_certain &= answer.is_some(),
                        }
                    }
                    Role::Unknown => is_certain = false,
                    _ => {}
                }
            }
        }
        level = derived;
    }
    is_certain.then_some(false)
}

fn is_global(module: &Module<'_>, uses: &Uses<'_, '_>, loaded: Type, load: usize) -> Option<bool> {
    match module.resolve_type(loaded).ok()? {
        ty if ty.is_pointer() => Some(address_space::written(module, ty.address_space).ok()? == 0),
        ty if ty.shape == Shape::Integer => {
            uses.result(load).map_or(Some(false), |integer| is_only_cast(module, uses, integer))
        }
        _ => Some(false),
    }
}

/// Whether every use of an integer is an `inttoptr`, and one gives a generic pointer.
pub(super) fn is_only_cast(
    module: &Module<'_>,
    uses: &Uses<'_, '_>,
    integer: ValueId,
) -> Option<bool> {
    let users = uses.users(integer);
    if !users
        .iter()
        .any(|&user| matches!(uses.statements[user].opcode.kind, Kind::Cast | Kind::Word))
    {
        return Some(false);
    }
    let (mut is_generic, mut is_certain) = (false, true);
    for role in users.into_iter().flat_map(|user| roles(module, uses, user, integer)) {
        match role {
            Role::ToPointer { is_generic: this } => is_generic |= this,
            Role::Unknown => is_certain = false,
            _ => return Some(false),
        }
    }
    is_certain.then_some(is_generic)
}
