//! NVIDIA's GPUs and PTX versions.

use super::Stated;
use crate::kernel::analysis::NvptxTarget;
use crate::options::{Options, Sm};
use std::fmt;

pub(super) const ANY: &str = "every GPU from sm_70 on";

/// In bytes. It is the same for every GPU.
pub(in crate::lint) const CONSTANT_LIMIT: u64 = 65_536;

/// The GPUs from sm_90 on that ptxas 12.9 knows. No intrinsic is known to be missing from others.
const IN_CUDA_12: [u32; 6] = [90, 100, 101, 103, 120, 121];
/// The newest that ptxas 12.9 takes.
pub(in crate::lint) const NEWEST_PTX: u32 = 88;

/// What an intrinsic or an instruction needs.
#[derive(Clone, Copy)]
pub(in crate::lint) enum Need {
    /// This GPU or a later one, and this PTX version or a later one.
    From(u32, u32),
    /// One of these GPUs, and this PTX version or a later one.
    Only(&'static [&'static str], u32),
    /// A GPU below sm_70, or a PTX version below 6.4.
    NoIndependentThreads,
}

pub(in crate::lint) struct Nvidia {
    /// Sorted. If it is empty, any from sm_70 on.
    pub named: Vec<Sm>,
    pub ptx: Option<u32>,
}

impl Nvidia {
    pub(super) fn new(stated: &[Stated], options: &Options) -> Self {
        let mut named: Vec<_> = match options.sm {
            Some(sm) => vec![sm],
            None => stated.iter().filter_map(|it| it.nvptx.0).collect(),
        };
        named.sort_unstable();
        named.dedup();
        let newest = named.last().copied().unwrap_or(Sm::plain(70));
        let ptx = stated.iter().filter_map(|it| it.nvptx.1).max();
        // Without a CUDA installation clang writes `+ptx42` whatever the GPU, which says nothing.
        Self { named, ptx: options.ptx.or(ptx.filter(|&ptx| ptx >= newest.first_ptx())) }
    }

    pub fn is_named(&self) -> bool {
        !self.named.is_empty()
    }

    /// For a kernel that names no GPU itself: the one that draws the fewest findings.
    pub fn most_lenient(&self) -> NvptxTarget {
        match self.named.last() {
            Some(sm) => NvptxTarget { sm: sm.number, ptx: self.ptx.unwrap_or(sm.first_ptx()) },
            None => NvptxTarget { sm: 70, ptx: self.ptx.unwrap_or(NEWEST_PTX) },
        }
    }

    pub fn lacks(&self, need: Need) -> bool {
        let all =
            |test: &dyn Fn(Sm) -> bool| self.is_named() && self.named.iter().all(|&sm| test(sm));
        let is_below = |least| self.ptx.is_some_and(|ptx| ptx < least);
        match need {
            Need::From(least, ptx) => is_below(ptx) || all(&|sm| sm.number < least),
            Need::Only(names, ptx) => {
                let is_listed = |sm| {
                    names.iter().any(|name| Sm::named(format!("sm_{name}").as_bytes()) == Some(sm))
                };
                is_below(ptx)
                    || all(&|sm| {
                        (sm.number < 100 || IN_CUDA_12.contains(&sm.number)) && !is_listed(sm)
                    })
            }
            Need::NoIndependentThreads => {
                let lowest = self.named.first().map_or(70, |sm| sm.number);
                lowest >= 70 && self.ptx.unwrap_or(Sm::plain(lowest).first_ptx()) >= 64
            }
        }
    }

    /// The bytes of static shared memory that ptxas allows: 13.5 where 12.9 cannot compile for the target.
    pub fn shared_limit(&self) -> u64 {
        let is_new_ptx = self.ptx.is_some_and(|ptx| ptx > NEWEST_PTX);
        let limits = self.named.iter().map(|&Sm { number: sm, suffix }| match sm {
            _ if suffix != Some('a') || IN_CUDA_12.contains(&sm) && !is_new_ptx => 49_152,
            120 | 121 => 101_376,
            _ => 232_448,
        });
        limits.max().unwrap_or(49_152)
    }

    /// Whether it is sure to have `sm`'s features.
    pub fn is_at_least(&self, sm: u32) -> bool {
        self.named.first().map_or(70, |lowest| lowest.number) >= sm
    }
}

#[derive(derive_more::Display)]
#[display("PTX {}.{}", _0 / 10, _0 % 10)]
struct Version(u32);

pub(in crate::lint) fn ptx_name(version: u32) -> String {
    Version(version).to_string()
}

impl fmt::Display for Nvidia {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.is_named() {
            true => formatter
                .write_str(&Vec::from_iter(self.named.iter().map(Sm::to_string)).join(" or "))?,
            false => formatter.write_str(ANY)?,
        }
        self.ptx.map_or(Ok(()), |ptx| write!(formatter, ", {}", Version(ptx)))
    }
}

impl fmt::Display for Need {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::From(0, ptx) => write!(formatter, "{} or later", Version(ptx)),
            Self::From(sm, 0) => write!(formatter, "sm_{sm} or later"),
            Self::From(sm, ptx) => write!(formatter, "sm_{sm} and {} or later", Version(ptx)),
            Self::Only(names, 0) => write!(formatter, "sm_{}", names.join(" or sm_")),
            Self::Only(names, ptx) => {
                write!(formatter, "{}, with {}", Self::Only(names, 0), Self::From(0, ptx))
            }
            Self::NoIndependentThreads => {
                formatter.write_str("a GPU below sm_70, or PTX below 6.4")
            }
        }
    }
}
