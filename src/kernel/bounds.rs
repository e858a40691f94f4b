//! Launch bounds, in one form whichever dialect states them.

use super::nvvm::{Annotations, BOUNDS, numbers};
use super::opencl::Metadata;
use crate::base::diagnostic::Diagnostic;
use crate::base::span::Span;
use crate::syntax::Attributes;

/// The limits on how a kernel may be launched. A thread is a work-item, and a block a work-group.
#[derive(Clone, Debug, PartialEq, Eq, fieldwork::Fieldwork)]
#[fieldwork(get(doc_template = "{}"))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct LaunchBounds {
    /// The most threads in a block: the product of `maxntid`, or the top of `amdgpu-flat-work-group-size`.
    pub(crate) max_threads: Option<u32>,
    /// The fewest threads in a block: the bottom of `amdgpu-flat-work-group-size`.
    pub(crate) min_threads: Option<u32>,
    /// `maxntid`. Only its product binds.
    #[field(copy)]
    pub(crate) max_dims: Option<[u32; 3]>,
    /// The exact shape of a block: `reqntid` or `reqd_work_group_size`.
    #[field(copy)]
    pub(crate) required_dims: Option<[u32; 3]>,
    /// `cluster_dim` or `amdgpu-cluster-dims`: the blocks in a cluster.
    #[field(copy)]
    pub(crate) cluster_dims: Option<[u32; 3]>,
    /// `minctasm`: the blocks that must fit on one multiprocessor.
    pub(crate) min_blocks: Option<u32>,
    /// `maxnreg`: the registers for each thread.
    pub(crate) max_registers: Option<u32>,
    /// `maxclusterrank`: the most blocks in a cluster.
    pub(crate) max_cluster_rank: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Bound {
    MaxDims,
    RequiredDims,
    ClusterDims,
    MinBlocks,
    MaxRegisters,
    MaxClusterRank,
    /// Its two parts are the least and the most threads.
    FlatSize,
}

/// One statement about one part of a bound.
#[derive(Clone, Copy)]
pub(crate) struct Claim {
    pub bound: Bound,
    pub part: usize,
    pub value: u32,
    pub span: Span,
}

const AMDGPU_FLAT_SIZE: &str = "amdgpu-flat-work-group-size";
const AMDGPU_CLUSTER: &str = "amdgpu-cluster-dims";

/// In the order of LLVM 22, where a later claim replaces an earlier one.
pub(super) fn claims(
    attributes: &Attributes<'_>,
    annotations: &Annotations,
    opencl: &Metadata<'_>,
    warnings: &mut Vec<Diagnostic>,
) -> Vec<Claim> {
    let mut claims = Vec::new();
    let mut claim = |bound, first_part: usize, values: Option<Vec<u64>>, span| {
        let values = values.and_then(|values| {
            values.into_iter().map(|value| u32::try_from(value).ok()).collect::<Option<Vec<_>>>()
        });
        match values {
            Some(values) => claims.extend((first_part..).zip(values).map(|(part, value)| Claim {
                bound,
                part,
                value,
                span,
            })),
            None => warnings.push(
                Diagnostic::warning(
                    "malformed-launch-bound",
                    "a launch bound cannot be read, and is left out",
                )
                .at(span, "here"),
            ),
        }
    };
    if let Some(list) = opencl.get("reqd_work_group_size") {
        let values = list.values.iter().map(|value| value.unsigned()).collect::<Option<Vec<_>>>();
        claim(Bound::RequiredDims, 0, values.filter(|values| values.len() <= 3), list.span);
    }
    let of_nvptx = BOUNDS.map(|spelling| (spelling.bound, spelling.attribute, spelling.keys.len()));
    for (bound, name, parts) in of_nvptx.into_iter().chain([(Bound::FlatSize, AMDGPU_FLAT_SIZE, 2)])
    {
        if let Some(found) = attributes.quoted(name) {
            let values = numbers(&found.value().unwrap_or_default());
            claim(
                bound,
                0,
                values.filter(|values| values.len() == parts || parts == 3 && values.len() < 3),
                found.span(),
            );
        }
    }
    if let Some(found) = attributes.quoted(AMDGPU_CLUSTER) {
        match numbers(&found.value().unwrap_or_default()).as_deref() {
            // No clusters, and clusters of a size that the launch picks.
            Some([0, 0, 0] | [1024, 1024, 1024]) => {}
            dims => claim(
                Bound::ClusterDims,
                0,
                dims.filter(|dims| dims.len() == 3).map(Vec::from),
                found.span(),
            ),
        }
    }
    for &(bound, part, value, span) in &annotations.bounds {
        claim(bound, part, value.map(|value| vec![value]), span);
    }
    claims
}

impl LaunchBounds {
    pub(crate) fn from_claims(claims: &[Claim]) -> Self {
        let part = |bound, part| {
            let last = claims.iter().rfind(|claim| claim.bound == bound && claim.part == part);
            last.map(|claim| claim.value)
        };
        let dims = |bound| {
            (0..3)
                .any(|axis| part(bound, axis).is_some())
                .then(|| [0, 1, 2].map(|axis| part(bound, axis).unwrap_or(1)))
        };
        let max_dims = dims(Bound::MaxDims);
        Self {
            max_threads: max_dims.map(threads).into_iter().chain(part(Bound::FlatSize, 1)).min(),
            min_threads: part(Bound::FlatSize, 0),
            max_dims,
            required_dims: dims(Bound::RequiredDims),
            cluster_dims: dims(Bound::ClusterDims),
            min_blocks: part(Bound::MinBlocks, 0),
            max_registers: part(Bound::MaxRegisters, 0),
            max_cluster_rank: part(Bound::MaxClusterRank, 0),
        }
    }
}

pub(crate) fn threads(dims: [u32; 3]) -> u32 {
    dims.into_iter().fold(1, u32::saturating_mul)
}
