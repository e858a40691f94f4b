//! The GPU and the PTX version that a kernel is compiled for.

use crate::options::{Options, Sm};
use crate::syntax::{Attributes, text};

#[derive(Clone, Copy, derive_more::Display)]
#[display("sm_{sm}, PTX {}.{}", ptx / 10, ptx % 10)]
pub(crate) struct NvptxTarget {
    pub sm: u32,
    pub ptx: u32,
}

impl NvptxTarget {
    /// The backend's own default.
    const DEFAULT_SM: u32 = 30;

    pub fn of(attributes: &Attributes<'_>, options: &Options) -> Self {
        let (sm, ptx) = Self::stated(attributes);
        let named = options.sm.or(sm);
        if let (None, Some((sm, ptx))) = (named, options.unnamed_target) {
            return Self { sm, ptx };
        }
        let sm = named.unwrap_or(Sm::plain(Self::DEFAULT_SM));
        // Without a CUDA installation clang writes `+ptx42` whatever the GPU.
        Self { sm: sm.number, ptx: options.ptx.unwrap_or(ptx.unwrap_or(0).max(sm.first_ptx())) }
    }

    /// The GPU and the version of PTX that a function's attributes name.
    pub fn stated(attributes: &Attributes<'_>) -> (Option<Sm>, Option<u32>) {
        let all = attributes.string("target-features").unwrap_or_default();
        let features =
            || all.split(|&byte| byte == b',').filter_map(|feature| feature.strip_prefix(b"+"));
        let cpu = attributes.string("target-cpu").and_then(|cpu| Sm::named(&cpu));
        let versions = features()
            .filter_map(|feature| text::decimal(feature.strip_prefix(b"ptx")?)?.try_into().ok());
        (cpu.max(features().filter_map(Sm::named).max()), versions.max())
    }

    /// `cvta.param` gives a parameter a generic address without a copy.
    pub fn has_cvta_param(self) -> bool {
        self.sm >= 70 && self.ptx >= 77
    }

    pub fn has_large_parameters(self) -> bool {
        self.sm >= 70 && self.ptx >= 81
    }
}
