//! What each consumer knows. Every step of the pass asks this, and none names a consumer.

use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::name::Quoted;
use crate::llvm::{Versions, since};
use crate::options::{Options, Sm};
use crate::verify::LlvmRange;
use std::fmt;
use std::str::FromStr;

/// The versions that a range may span. The last is the reference: what it makes of a module is taken to be
/// what the module means.
const FIRST: u32 = 14;
const LAST: u32 = 22;

/// What is to read the output of [`retarget`](crate::retarget()).
///
/// ```
/// let consumer: llgraft::Consumer = "llvm-15-22".parse()?;
/// assert_eq!(consumer.to_string(), "llvm-15-22");
/// # Ok::<(), llgraft::Diagnostic>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Consumer {
    /// `libnvvm`: NVIDIA's libNVVM, of CUDA 12.9 or 13. It needs the GPU, from [`Options::gpu`].
    LibNvvm,
    /// `llvm-7`
    Llvm7,
    /// `llvm-14`
    Llvm14,
    /// `llvm-19` or `llvm-15-22`: any other version or range within LLVM 14 to 22. Parse it from its name.
    #[non_exhaustive]
    Llvm(LlvmRange),
}

impl FromStr for Consumer {
    type Err = Diagnostic;

    fn from_str(name: &str) -> Result<Self> {
        let range = name.strip_prefix("llvm-").and_then(|range| range.parse::<LlvmRange>().ok());
        match range.map(|range| (range.first, range.last, range)) {
            None if name == "libnvvm" => Ok(Self::LibNvvm),
            Some((7, 7, _)) => Ok(Self::Llvm7),
            Some((14, 14, _)) => Ok(Self::Llvm14),
            Some((FIRST.., ..=LAST, range)) => Ok(Self::Llvm(range)),
            _ => Err(Diagnostic::error(
                "bad-option",
                format!(
                    "unknown consumer {}, expected `libnvvm`, `llvm-7`, one of `llvm-{FIRST}` to \
                     `llvm-{LAST}`, or a range of those such as `llvm-15-{LAST}`",
                    Quoted(name.as_bytes())
                ),
            )),
        }
    }
}

impl fmt::Display for Consumer {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::LibNvvm => formatter.pad("libnvvm"),
            Self::Llvm7 => formatter.pad("llvm-7"),
            Self::Llvm14 => formatter.pad("llvm-14"),
            Self::Llvm(range) => formatter.pad(&format!("llvm-{range}")),
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Abilities {
    /// For messages.
    pub name: String,
    /// Each of these must take the output.
    pub range: LlvmRange,
    /// Whether it compiles only for NVIDIA's GPUs, from modules in NVIDIA's form.
    pub needs_nvvm_form: bool,
    /// The NVIDIA GPU, if it is known.
    pub gpu: Option<Sm>,
}

impl Abilities {
    pub fn of(consumer: Consumer, options: &Options) -> Result<Self> {
        let (gpu, only) = (options.sm, |first| LlvmRange { first, last: first });
        let range = match (consumer, gpu) {
            (Consumer::Llvm7, _) | (Consumer::LibNvvm, Some(Sm { number: 50..100, .. })) => only(7),
            (Consumer::Llvm14, _) => only(14),
            (Consumer::Llvm(range), _) => range,
            // CUDA 12.9 reads less than 13 does, and one output must suit both.
            (Consumer::LibNvvm, Some(Sm { number: 100.., .. })) => only(19),
            (Consumer::LibNvvm, _) => {
                let message = "libNVVM's dialect depends on the GPU, which must be sm_50 or later";
                return Err(Diagnostic::error("unsupported-target", message)
                    .with_help("name the GPU, as in `--cpu sm_75`"));
            }
        };
        let needs_nvvm_form = consumer == Consumer::LibNvvm;
        let name = match gpu.filter(|_| needs_nvvm_form) {
            Some(gpu) => format!("libNVVM for {gpu}"),
            None => range.set().to_string(),
        };
        Ok(Self { name, range, needs_nvvm_form, gpu })
    }

    /// Whether its oldest version has what came with `since`.
    #[inline]
    pub fn reads(&self, since: u32) -> bool {
        self.range.first >= since
    }

    /// Whether each of its versions is among `having`.
    pub fn is_within(&self, having: Versions) -> bool {
        (self.range.set() & !having).is_empty()
    }

    /// As [`reads`](Self::reads), for what only LLVM itself has.
    #[inline]
    pub fn is_llvm_since(&self, since: u32) -> bool {
        self.reads(since) && !self.needs_nvvm_form
    }

    /// A recent consumer gets debug info, and is corrected only where it is worse than the reference.
    #[inline]
    pub fn is_recent(&self) -> bool {
        self.is_llvm_since(since::OPAQUE_POINTERS)
    }

    /// Whether it is libNVVM from `sm_100` on.
    pub fn is_new_nvvm(&self) -> bool {
        self.needs_nvvm_form && self.reads(since::OPAQUE_POINTERS)
    }

    /// Whether its NVPTX backend has `atomicrmw nand`, and atomics of fewer than 32 bits.
    pub fn has_all_nvptx_atomics(&self) -> bool {
        self.is_recent() || self.is_new_nvvm()
    }

    /// Its column in the table of libNVVM's intrinsics, if it is libNVVM.
    pub fn libnvvm_gpu(&self) -> Option<&'static str> {
        self.gpu.filter(|_| self.needs_nvvm_form).map(probed_like)
    }
}

/// The best of the GPUs that were probed whose instructions `gpu` has too.
pub(super) fn probed_like(gpu: Sm) -> &'static str {
    match (gpu.number, gpu.suffix == Some('a')) {
        (120..=121, true) => "120a",
        (120.., _) => "120",
        (100..=110, true) => "100a",
        (100.., _) => "100",
        (90, true) => "90a",
        (90.., _) => "90",
        (89, _) => "89",
        (86.., _) => "86",
        (80.., _) => "80",
        (75.., _) => "75",
        (70.., _) => "70",
        (60.., _) => "60",
        _ => "50",
    }
}
