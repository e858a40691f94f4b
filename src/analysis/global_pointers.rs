//! The pointers that `nvptx-lower-args` takes to point to global memory, under the CUDA driver.
//! `None` means that an instruction on the way cannot be read.

use super::roles::Role;
use super::uses::{Uses, ValueId};
use crate::Set;
use crate::syntax::ast::{Shape, Type};
use crate::syntax::body::Statement;
use crate::target::address_space;

/// How many casts and offsets LLVM looks through from a load back to its object.
const LOOKUP_LIMIT: usize = 10;

/// Whether a generic pointer is loaded from a `byval` parameter, or an integer that is only cast to
/// one. The second needs an `inttoptr` somewhere in the body.
pub(super) fn are_loaded(
    uses: &mut Uses<'_, '_>,
    parameter: ValueId,
    has_int_to_ptr: bool,
) -> Option<bool> {
    let (mut level, mut is_certain) = (Set::from_iter([parameter]), true);
    for _ in 0..=LOOKUP_LIMIT {
        let mut derived = Set::default();
        for pointer in level {
            for (statement, role) in uses.of(pointer, |_| false) {
                match role {
                    Role::Derive | Role::LeaveSpace | Role::Merge { is_trivial: true } => {
                        derived.extend(uses.result(&statement))
                    }
                    Role::Load(ty) => {
                        match ty.and_then(|ty| is_global(uses, ty, &statement, has_int_to_ptr)) {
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

fn is_global(
    uses: &mut Uses<'_, '_>,
    loaded: Type,
    load: &Statement,
    has_int_to_ptr: bool,
) -> Option<bool> {
    match uses.module.resolve_type(loaded).ok()? {
        ty if ty.is_pointer() => {
            Some(address_space::written(uses.module, ty.address_space).ok()? == 0)
        }
        ty if ty.shape == Shape::Integer && has_int_to_ptr => {
            uses.result(load).map_or(Some(false), |integer| is_only_cast(uses, integer))
        }
        _ => Some(false),
    }
}

/// Whether every use of an integer is an `inttoptr`, and one gives a generic pointer.
pub(super) fn is_only_cast(uses: &mut Uses<'_, '_>, integer: ValueId) -> Option<bool> {
    let (mut is_generic, mut is_certain) = (false, true);
    for (_, role) in uses.of(integer, |_| false) {
        match role {
            Role::ToPointer { is_generic: this } => is_generic |= this,
            Role::Unknown => is_certain = false,
            _ => return Some(false),
        }
    }
    is_certain.then_some(is_generic)
}
