//! The table of what each consumer knows. Every step of the pass asks it, and none names a consumer.

use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::words::words;
use crate::options::{Options, Sm};

/// What is to read the output of [`retarget`](crate::retarget()).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Consumer {
    /// NVIDIA's libNVVM, of CUDA 12.9 or 13. It needs the GPU, from [`Options::gpu`].
    LibNvvm,
    /// LLVM 7.
    Llvm7,
    /// LLVM 14.
    Llvm14,
}

words!(Consumer as "consumer" { LibNvvm "libnvvm", Llvm7 "llvm-7", Llvm14 "llvm-14" });

impl Consumer {
    /// Its name in a sentence.
    fn title(self) -> &'static str {
        match self {
            Self::LibNvvm => "libNVVM",
            Self::Llvm7 => "LLVM 7",
            Self::Llvm14 => "LLVM 14",
        }
    }
}

/// One row of the table.
#[derive(Clone, Debug)]
pub(super) struct Abilities {
    /// For messages.
    pub name: String,
    /// The latest LLVM whose text it reads in full.
    pub version: u32,
    /// Intrinsics that it reads, and that its backends then fail on.
    pub broken_intrinsics: &'static [&'static str],
    /// Whether its backends compute with `bfloat`.
    pub has_bfloat: bool,
    /// Whether it compiles only for NVIDIA's GPUs, from modules in NVIDIA's form.
    pub needs_nvvm_form: bool,
    /// Whether its NVPTX backend honours the ordering of a fence, a load or a store with no scope.
    pub orders_nvptx_accesses: bool,
    /// Whether its NVPTX backend has `atomicrmw nand`, and atomics of fewer than 32 bits.
    pub has_all_nvptx_atomics: bool,
    /// Whether its optimiser makes 64-bit rotations of shifts, which its NVPTX backend then gets wrong.
    pub finds_wrong_rotations: bool,
    /// The NVIDIA GPU, if it is known.
    pub gpu: Option<Sm>,
}

impl Abilities {
    pub fn of(consumer: Consumer, options: &Options) -> Result<Self> {
        let gpu = options.sm;
        let llvm_7 = Self {
            name: consumer.title().into(),
            version: 7,
            broken_intrinsics: &[],
            has_bfloat: false,
            needs_nvvm_form: false,
            orders_nvptx_accesses: false,
            has_all_nvptx_atomics: false,
            finds_wrong_rotations: false,
            gpu,
        };
        let libnvvm = |gpu: Sm| Self {
            name: format!("libNVVM for {gpu}"),
            needs_nvvm_form: true,
            ..llvm_7.clone()
        };
        Ok(match (consumer, gpu) {
            (Consumer::Llvm7, _) => llvm_7,
            (Consumer::Llvm14, _) => Self {
                version: 14,
                finds_wrong_rotations: true,
                broken_intrinsics: &[
                    "minimum",
                    "maximum",
                    "vector.reduce.fminimum",
                    "vector.reduce.fmaximum",
                ],
                ..llvm_7
            },
            (Consumer::LibNvvm, Some(gpu @ Sm { number: 50..100, .. })) => libnvvm(gpu),
            // CUDA 12.9 reads less than 13 does, and one output must suit both.
            (Consumer::LibNvvm, Some(gpu @ Sm { number: 100.., .. })) => Self {
                version: 19,
                has_bfloat: true,
                orders_nvptx_accesses: true,
                has_all_nvptx_atomics: true,
                ..libnvvm(gpu)
            },
            (Consumer::LibNvvm, _) => {
                let message = "libNVVM's dialect depends on the GPU, which must be sm_50 or later";
                return Err(Diagnostic::error("unsupported-target", message)
                    .with_help("name the GPU, as in `--cpu sm_75`"));
            }
        })
    }

    /// Its column in the table of libNVVM's intrinsics, if it is libNVVM.
    pub fn libnvvm_gpu(&self) -> Option<&'static str> {
        self.gpu.filter(|_| self.needs_nvvm_form).map(probed_like)
    }

    #[inline]
    pub fn reads(&self, since: u32) -> bool {
        self.version >= since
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
