//! What each named struct holds, however deep: whether it has a size, and from where on.

use crate::ir::ty::Ty;
use crate::ir::{Pointers, Types};
use crate::syntax::Module;

#[derive(Clone, Copy, Default)]
pub(super) struct Traits {
    pub is_unsized: bool,
    pub is_recursive: bool,
    pub has_scalable: bool,
    /// LLVM reads a file once, so a struct has no size before the end of its definition.
    pub complete_at: usize,
    /// A size that it cannot be less than.
    pub least_bytes: u64,
}

impl Traits {
    /// `named` has those of each named type.
    pub fn of(ty: &Ty, named: &[Traits]) -> Self {
        let sized = |least_bytes| Self { least_bytes, ..Self::default() };
        match ty {
            Ty::Named(own) => Self { is_recursive: false, ..named[own.place] },
            Ty::Scalable(..) => Self { has_scalable: true, ..sized(1) },
            Ty::Target(target) => Self {
                is_unsized: !SIZED_TARGETS
                    .iter()
                    .any(|family| target.name.starts_with(family.as_bytes())),

                ..sized(0)
            },
            Ty::Array(length, element) => {
                let each = Self::of(element, named);
                // The versions disagree on whether an array hides scalable vectors.
                Self {
                    least_bytes: each.least_bytes.saturating_mul(*length),
                    has_scalable: false,
                    ..each
                }
            }
            Ty::Struct { fields, .. } => {
                // Scalable vectors have offsets only among their like.
                let is_mixed = fields.iter().any(|field| matches!(field, Ty::Scalable(..)))
                    && fields.iter().any(|field| *field != fields[0]);
                fields.iter().map(|field| Self::of(field, named)).fold(
                    Self { is_unsized: is_mixed, ..sized(0) },
                    |all, one| Self {
                        is_unsized: all.is_unsized || one.is_unsized,
                        is_recursive: false,
                        has_scalable: all.has_scalable || one.has_scalable,
                        complete_at: all.complete_at.max(one.complete_at),
                        least_bytes: all.least_bytes.saturating_add(one.least_bytes),
                    },
                )
            }
            Ty::Void | Ty::Function(_) | Ty::Label | Ty::Token | Ty::Metadata => {
                Self { is_unsized: true, ..sized(0) }
            }
            _ => sized(
                ty.lanes().unwrap_or(1).saturating_mul(ty.lane_bits().unwrap_or(8).into()) / 8,
            ),
        }
    }
}

/// The families of target types in which some LLVM gives some a size.
const SIZED_TARGETS: [&str; 7] =
    ["spirv.", "dx.", "aarch64.", "riscv.", "amdgcn.", "wasm.", "llvm."];

/// By the place of each named type. One that cannot be read counts as sized, so that it has no echo.
pub(super) fn traits(module: &Module<'_>) -> Vec<Traits> {
    #[derive(Clone, Copy, PartialEq)]
    enum State {
        Unseen,
        Open,
        Done,
    }
    let mut types = Types::new(module, Pointers::Opaque);
    let read = |named: crate::syntax::NamedType<'_>| types.of(named.ty().ok()?).ok();
    let bodies = Vec::from_iter(module.named_types().map(read));
    let mut traits = vec![Traits::default(); bodies.len()];
    let mut states = vec![State::Unseen; bodies.len()];
    let mut pending = Vec::from_iter((0..bodies.len()).rev().map(|place| (place, false)));
    while let Some((place, is_leaving)) = pending.pop() {
        let Some(body) = &bodies[place] else { continue };
        if is_leaving {
            let held = Traits::of(body, &traits);
            let is_opaque = matches!(body, Ty::Other(word) if **word == *"opaque");
            traits[place] = Traits {
                is_unsized: held.is_unsized || is_opaque,
                is_recursive: traits[place].is_recursive,
                complete_at: held.complete_at.max(module.named_type_at(place).span().end()),
                ..held
            };
            states[place] = State::Done;
        } else if states[place] == State::Open {
            (traits[place].is_recursive, traits[place].is_unsized) = (true, true);
        } else if states[place] == State::Unseen {
            states[place] = State::Open;
            pending.push((place, true));
            push_held(body, &mut pending);
        }
    }
    traits
}

fn push_held(ty: &Ty, pending: &mut Vec<(usize, bool)>) {
    match ty {
        Ty::Named(named) => pending.push((named.place, false)),
        Ty::Array(_, element) => push_held(element, pending),
        Ty::Struct { fields, .. } => fields.iter().for_each(|field| push_held(field, pending)),
        _ => {}
    }
}
