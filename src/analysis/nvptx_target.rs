//! The GPU and the PTX version that a kernel is compiled for.

use crate::options::Options;
use crate::syntax::{Attributes, text};

#[derive(Clone, Copy)]
pub(crate) struct NvptxTarget {
    pub sm: u32,
    pub ptx: u32,
}

impl NvptxTarget {
    /// The backend's own default.
    const DEFAULT_SM: u32 = 30;

    pub fn of(attributes: &Attributes<'_, '_>, options: &Options) -> Self {
        let version = |text: &[u8], prefix: &str| {
            let digits = text
                .strip_prefix(prefix.as_bytes())?
                .split(|byte| !byte.is_ascii_digit())
                .next()?;
            u32::try_from(text::decimal(digits)?).ok()
        };
        let features = attributes.string("target-features").unwrap_or_default();
        let feature = |prefix| {
            features
                .split(|&byte| byte == b',')
                .filter_map(|feature| version(feature, prefix))
                .max()
        };
        let cpu = attributes.string("target-cpu").and_then(|cpu| version(&cpu, "sm_"));
        let sm = options.cpu.or(cpu.max(feature("+sm_"))).unwrap_or(Self::DEFAULT_SM);
        // Without a CUDA installation clang writes `+ptx42` whatever the GPU.
        Self { sm, ptx: options.ptx.unwrap_or(feature("+ptx").unwrap_or(0).max(first_ptx_for(sm))) }
    }

    /// `cvta.param` gives a parameter a generic address without a copy.
    pub fn has_cvta_param(self) -> bool {
        self.sm >= 70 && self.ptx >= 77
    }

    pub fn has_large_parameters(self) -> bool {
        self.sm >= 70 && self.ptx >= 81
    }
}

impl std::fmt::Display for NvptxTarget {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "sm_{}, PTX {}.{}", self.sm, self.ptx / 10, self.ptx % 10)
    }
}

fn first_ptx_for(sm: u32) -> u32 {
    match sm {
        ..=31 | 35 => 32,
        32 | 50 => 40,
        53 => 42,
        33..=59 => 41,
        60..=69 => 50,
        70 => 60,
        71..=74 => 61,
        75..=79 => 63,
        80..=85 => 70,
        86 => 71,
        87 => 74,
        88 | 110 => 90,
        89..=99 => 78,
        100 | 101 => 86,
        120 => 87,
        _ => 88,
    }
}
