//! Valid operations that a backend of llc 22 cannot compile. [`Profile::Compiles`] goes round them.

use super::Builder;
use crate::strategies::Architecture::{self, Amdgpu, Nvptx};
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

    pub(super) fn has_remainder(&self, floats: &Ty) -> bool {
        !self.must_compile_for(Amdgpu) || *floats.scalar() != Ty::Float(Float::Brain)
    }
}
