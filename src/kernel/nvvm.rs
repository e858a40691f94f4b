//! NVPTX: what `!nvvm.annotations` and the attributes that replaced it say, and how parameters are aligned.

use super::bounds::Bound;
use crate::base::diagnostic::Result;
use crate::base::span::Span;
use crate::ir::{TypeKind, ValueType};
use crate::syntax::text::c_number;
use crate::syntax::{Attributes, Metadata, Tuple};
use crate::{Map, Set};

pub(crate) const ANNOTATIONS: &str = "nvvm.annotations";
pub(crate) const GRID_CONSTANT: &str = "nvvm.grid_constant";
/// From the first argument that is aligned above this, offsets depend on the GPU.
pub(crate) const PORTABLE_ALIGN: u64 = 16;

/// A launch bound as an attribute, and the annotation's key for each of its parts.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Spelling {
    pub bound: Bound,
    pub attribute: &'static str,
    pub keys: &'static [&'static str],
}

#[rustfmt::skip]
pub(crate) const BOUNDS: [Spelling; 6] = [
    Spelling { bound: Bound::MaxDims, attribute: "nvvm.maxntid", keys: &["maxntidx", "maxntidy", "maxntidz"] },
    Spelling { bound: Bound::RequiredDims, attribute: "nvvm.reqntid", keys: &["reqntidx", "reqntidy", "reqntidz"] },
    Spelling { bound: Bound::ClusterDims, attribute: "nvvm.cluster_dim", keys: &["cluster_dim_x", "cluster_dim_y", "cluster_dim_z"] },
    Spelling { bound: Bound::MinBlocks, attribute: "nvvm.minctasm", keys: &["minctasm"] },
    Spelling { bound: Bound::MaxRegisters, attribute: "nvvm.maxnreg", keys: &["maxnreg"] },
    Spelling { bound: Bound::MaxClusterRank, attribute: "nvvm.maxclusterrank", keys: &["maxclusterrank"] },
];

impl Spelling {
    /// The parts that its attribute states, if that is there and can be read.
    pub fn stated(self, attributes: &Attributes<'_>) -> Option<Vec<u64>> {
        let values = numbers(&attributes.string(self.attribute)?)?;
        (values.len() <= self.keys.len() && values.iter().all(|&value| value < 1 << 32))
            .then_some(values)
    }
}

/// An attribute's `1,2,3`.
pub(super) fn numbers(list: &[u8]) -> Option<Vec<u64>> {
    list.split(|&byte| byte == b',').map(|value| c_number(value.trim_ascii())).collect()
}

/// What one pair of an annotation says. Parameters are counted from 0 here, and from 1 in the IR.
pub(crate) enum Fact {
    Kernel(u64),
    /// With no value, it cannot be read.
    Bound {
        spelling: Spelling,
        part: usize,
        value: Option<u64>,
    },
    Align {
        parameter: usize,
        bytes: u64,
    },
    /// One that is not a parameter's number is `None`.
    GridConstants(Vec<Option<usize>>),
}

/// A key and its value.
pub(crate) struct Pair<'m> {
    pub key: Metadata<'m>,
    pub value: Metadata<'m>,
}

/// Those among the operands after an annotation's function.
pub(crate) fn pairs<'m>(operands: &[Metadata<'m>]) -> impl Iterator<Item = Pair<'m>> {
    operands.chunks_exact(2).map(|pair| Pair { key: pair[0], value: pair[1] })
}

pub(crate) fn kernel_values(operands: &[Metadata<'_>]) -> impl Iterator<Item = (u64, Span)> {
    pairs(operands).filter_map(|pair| match pair.fact() {
        Ok(Some(Fact::Kernel(value))) => Some((value, pair.span())),
        _ => None,
    })
}

impl Pair<'_> {
    pub fn span(&self) -> Span {
        self.key.span().to(self.value.span())
    }

    pub fn fact(&self) -> Result<Option<Fact>> {
        let (key, value) = (self.key.string().unwrap_or_default(), self.value.unsigned());
        let parameter = |number: u64| usize::try_from(number).ok()?.checked_sub(1);
        Ok(match key.as_str().unwrap_or_default() {
            "kernel" => value.map(Fact::Kernel),
            "align" => {
                value.filter(|packed| (packed & 0xFFFF).is_power_of_two()).and_then(|packed| {
                    Some(Fact::Align {
                        parameter: parameter(packed >> 16)?,
                        bytes: packed & 0xFFFF,
                    })
                })
            }
            "grid_constant" => self.value.tuple()?.map(|list| {
                Fact::GridConstants(
                    list.operands.iter().map(|each| parameter(each.unsigned()?)).collect(),
                )
            }),
            key => BOUNDS.into_iter().find_map(|spelling| {
                let key = if key == "cluster_max_blocks" { "maxclusterrank" } else { key };
                let part = spelling.keys.iter().position(|own| *own == key)?;
                Some(Fact::Bound { spelling, part, value })
            }),
        })
    }
}

/// All that the annotations say of one function.
#[derive(Default)]
pub(super) struct Annotations {
    /// Each with its part, its value and its place.
    pub bounds: Vec<(Bound, usize, Option<u64>, Span)>,
    /// By parameter index.
    pub aligns: Map<usize, u64>,
    pub grid_constants: Set<usize>,
}

impl Annotations {
    pub fn read(nodes: &[Tuple<'_>]) -> Result<Self> {
        let mut all = Self::default();
        for pair in nodes.iter().flat_map(|node| pairs(&node.operands[1..])) {
            match pair.fact()? {
                Some(Fact::Bound { spelling, part, value }) => {
                    all.bounds.push((spelling.bound, part, value, pair.span()))
                }
                Some(Fact::Align { parameter, bytes }) => drop(all.aligns.insert(parameter, bytes)),
                Some(Fact::GridConstants(indices)) => {
                    all.grid_constants.extend(indices.into_iter().flatten())
                }
                Some(Fact::Kernel(_)) | None => {}
            }
        }
        Ok(all)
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
