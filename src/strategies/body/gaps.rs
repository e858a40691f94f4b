//! Valid operations that a backend cannot compile. Only [`Profile::Valid`] keeps them.

use super::Builder;
use crate::strategies::Architecture::{self, Amdgpu, Nvptx, Spir};
use crate::strategies::Profile;
use crate::strategies::types::{Float, Ty};

impl Builder<'_, '_> {
    fn must_compile_for(&self, architecture: Architecture) -> bool {
        self.plan.profile == Profile::Compiles && self.plan.architecture == architecture
    }

    /// Whether the backend converts between floats and this type of integers.
    pub(super) fn has_float_conversions(&self, integers: &Ty) -> bool {
        !self.must_compile_for(Nvptx) || integers.bits() <= 64
    }

    pub(super) fn has_overflow_check(&self, name: &str, ty: &Ty) -> bool {
        // Older releases call `__muloti4` for this, which GCC's runtime lacks.
        let needs_helper = self.plan.runs() && name.starts_with("smul") && ty.bits() > 64;
        !needs_helper && !self.must_compile_for(Spir)
    }

    /// Whether there are atomics beyond those of OpenCL 1.2's integers.
    pub(super) fn has_all_atomics(&self) -> bool {
        !self.must_compile_for(Spir)
    }

    pub(super) fn has_remainder(&self, floats: &Ty) -> bool {
        !self.must_compile_for(Amdgpu) || *floats.scalar() != Ty::Float(Float::Bfloat)
    }
}
