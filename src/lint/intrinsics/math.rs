//! The math intrinsics that would need a library, which neither backend has.

use crate::lint::gpus::Candidates;
use crate::syntax::FloatType;

/// Where a `half` or a `float` has an instruction. A `double` never does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::lint) enum Support {
    Nowhere,
    OnAmd,
    OnBoth,
    /// On AMDGPU, and on NVPTX with `afn`.
    OnAmdOrApproximate,
    /// On NVPTX with `afn`.
    Approximate,
}

#[rustfmt::skip]
pub(super) const SUPPORT: &[(Support, &str)] = &[
    (Support::Nowhere, "tan asin acos atan atan2 sinh cosh"),
    (Support::OnAmd, "exp exp10 log log2 log10 pow powi"),
    (Support::OnBoth, "exp2"),
    (Support::OnAmdOrApproximate, "sin cos"),
    (Support::Approximate, "tanh"),
];

impl Support {
    pub fn has(self, ty: FloatType, gpu: Candidates<'_>, is_approximate: bool) -> bool {
        match (self, gpu) {
            _ if matches!(ty, FloatType::Double | FloatType::Fp128) => false,
            (Self::OnBoth, _) | (Self::OnAmd | Self::OnAmdOrApproximate, Candidates::Amd(_)) => {
                true
            }
            (Self::OnAmdOrApproximate | Self::Approximate, Candidates::Nvidia(_)) => is_approximate,
            // What becomes of the other types was not measured.
            _ => !matches!(ty, FloatType::Half | FloatType::Float),
        }
    }
}
