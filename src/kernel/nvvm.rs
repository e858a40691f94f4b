//! NVPTX: `!nvvm.annotations`, and how parameters are aligned.

use super::discover::nvvm_pairs;
use crate::base::diagnostic::Result;
use crate::base::span::Span;
use crate::syntax::ast::Operand;
use crate::syntax::{Module, Tuple};
use crate::target::{TypeKind, ValueType};
use crate::{Map, Set};
use std::borrow::Cow;

/// From the first argument that is aligned above this, offsets depend on the GPU.
pub(crate) const PORTABLE_ALIGN: u64 = 16;

/// All the pairs that name one function.
pub(super) struct Annotations<'s> {
    pub pairs: Vec<(Cow<'s, [u8]>, Operand, Span)>,
    /// By parameter index.
    pub aligns: Map<usize, u64>,
    pub grid_constants: Set<usize>,
}

impl<'s> Annotations<'s> {
    pub fn read(module: &Module<'s>, nodes: &[Tuple]) -> Result<Self> {
        let pairs: Vec<_> =
            nodes.iter().flat_map(|node| nvvm_pairs(module, &node.operands[1..])).collect();
        let (mut aligns, mut grid_constants) = (Map::default(), Set::default());
        // Parameters count from 1 here; 0 is the return value.
        let index = |number: u64| usize::try_from(number).ok()?.checked_sub(1);
        for (key, value, _) in &pairs {
            match &**key {
                b"align" => {
                    let packed = module
                        .unsigned_operand(value)
                        .filter(|packed| (packed & 0xFFFF).is_power_of_two());
                    aligns.extend(
                        packed.and_then(|packed| Some((index(packed >> 16)?, packed & 0xFFFF))),
                    );
                }
                b"grid_constant" => {
                    let numbers = module.list(value)?.unwrap_or_default();
                    grid_constants.extend(
                        numbers.iter().filter_map(|number| index(module.unsigned_operand(number)?)),
                    );
                }
                _ => {}
            }
        }
        Ok(Self { pairs, aligns, grid_constants })
    }
}

/// Whether PTX declares a parameter of this type as an array of bytes, with an alignment of its own.
pub(super) fn is_passed_as_bytes(ty: &ValueType) -> bool {
    matches!(
        ty.kind,
        TypeKind::Struct | TypeKind::Array | TypeKind::Vector | TypeKind::Half | TypeKind::Bfloat
    ) || ty.bits.is_some_and(|bits| bits >= 128)
}

/// The alignment that the backend likes for a parameter. Where it sees every caller, it asks for more.
pub(crate) fn optimal_align(type_align: u64, sees_all_callers: bool) -> u64 {
    type_align.clamp(if sees_all_callers { 16 } else { 1 }, 128)
}
