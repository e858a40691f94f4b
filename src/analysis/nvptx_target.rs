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

    pub fn of(attributes: &Attributes<'_>, options: &Options) -> Self {
        let features = attributes.string("target-features").unwrap_or_default();
        let feature = |prefix| {
            let features = features.split(|&byte| byte == b',');
            features.filter_map(|feature| version(feature, prefix)).max()
        };
        let cpu = attributes.string("target-cpu").and_then(|cpu| version(&cpu, "sm_"));
        let chosen = options.cpu.map(|sm| (sm, options.cpu_suffix));
        let named = chosen.or(cpu.max(feature("+sm_")));
        if let (None, Some((sm, ptx))) = (named, options.unnamed_target) {
            return Self { sm, ptx };
        }
        let (sm, suffix) = named.unwrap_or((Self::DEFAULT_SM, None));
        // Without a CUDA installation clang writes `+ptx42` whatever the GPU.
        let stated = feature("+ptx").map_or(0, |(ptx, _)| ptx);
        Self { sm, ptx: options.ptx.unwrap_or(stated.max(first_ptx_for(sm, suffix))) }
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

/// The number after `prefix`, and the letter after that, as in `sm_90a`.
pub(crate) fn version(text: &[u8], prefix: &str) -> Option<(u32, Option<char>)> {
    let rest = text.strip_prefix(prefix.as_bytes())?;
    let (digits, suffix) =
        rest.split_at(rest.iter().take_while(|byte| byte.is_ascii_digit()).count());
    Some((text::decimal(digits)?.try_into().ok()?, suffix.first().map(|&letter| letter.into())))
}

pub(crate) fn first_ptx_for(sm: u32, suffix: Option<char>) -> u32 {
    match sm {
        90 if suffix == Some('a') => 80,
        100 | 101 | 120 if suffix == Some('f') => 88,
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
