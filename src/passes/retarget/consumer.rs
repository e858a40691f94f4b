//! The table of what each consumer knows. Every step of the pass asks it, and none names a consumer.

use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::words::words;
use crate::options::Options;

/// What is to read the output of [`retarget`](crate::retarget).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Consumer {
    /// NVIDIA's libNVVM, of CUDA 12.9 or 13. It needs the GPU, from [`Options::sm`].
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
    /// Its column in the tables of intrinsics.
    pub intrinsics: IntrinsicColumn,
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
    pub gpu: Option<Gpu>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum IntrinsicColumn {
    Llvm(&'static str),
    LibNvvm(&'static str),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Gpu {
    pub sm: u32,
    /// Whether it is named with `a`, as `sm_90a` is.
    pub is_specific: bool,
}

/// The first version of LLVM that reads each construct. `words.rs` has the keywords.
pub(super) mod since {
    pub const FNEG: u32 = 8;
    pub const FUNCTION_ADDRESS_SPACES: u32 = 8;
    pub const ANY_STACK_SPACE: u32 = 8;
    pub const INTRINSICS_OF_ANY_WIDTH: u32 = 14;
    pub const NUMBERED_LABELS: u32 = 9;
    pub const SCALABLE_VECTORS: u32 = 9;
    pub const CALLBR: u32 = 9;
    pub const ATOMIC_FLOATS: u32 = 9;
    pub const NUMBERED_PARAMETERS: u32 = 10;
    pub const FREEZE: u32 = 10;
    pub const NULL_POINTER_KEYWORD: u32 = 11;
    pub const ASSUME_BUNDLES: u32 = 11;
    pub const IMPLIED_PACKED_ALIGNMENT: u32 = 11;
    pub const POISON: u32 = 12;
    pub const TYPED_ATTRIBUTES: u32 = 12;
    pub const SCOPE_DECLARATIONS: u32 = 12;
    pub const ALIGNED_ATOMICS: u32 = 13;
    pub const ANY_FAILURE_ORDERING: u32 = 13;
    pub const NODEDUPLICATE: u32 = 13;
    pub const HUGE_ALIGNMENTS: u32 = 14;
    pub const CODE_OBJECT_VERSION_5: u32 = 14;
    pub const OPAQUE_POINTERS: u32 = 15;
    pub const ATOMIC_POINTERS: u32 = 15;
    pub const LABEL_CONSTRAINTS: u32 = 15;
    pub const MINIMUM_FLAGS: u32 = 15;
    pub const UNWIND_TABLE_KINDS: u32 = 15;
    pub const EMPTY_PHI: u32 = 16;
    pub const TARGET_TYPES: u32 = 16;
    pub const SPLAT: u32 = 18;
    pub const ALIGNED_I128_ON_X86: u32 = 18;
    pub const ATOMIC_VECTORS: u32 = 19;
    pub const NUMBERING_GAPS: u32 = 19;
    pub const BLOCK_COMMENTS: u32 = 20;

    // These are read before, but are not compiled rightly. Each is the oldest consumer that gets it right.
    pub const DENORMAL_MODES: u32 = 14;
    pub const ENDLESS_LOOPS: u32 = 14;
    pub const PACKED_LANES: u32 = 14;
    pub const REFLECTED_GPU: u32 = 14;
    pub const ROUNDED_HALVES: u32 = 14;
    pub const DIVISION_OF_ANY_WIDTH: u32 = 19;
    pub const ODD_ARGUMENTS: u32 = 19;
    pub const ROTATIONS: u32 = 19;
}

impl Abilities {
    pub fn of(consumer: Consumer, options: &Options) -> Result<Self> {
        let gpu = options.cpu.map(|sm| Gpu { sm, is_specific: options.cpu_suffix == Some('a') });
        let llvm_7 = Self {
            name: consumer.title().into(),
            version: 7,
            intrinsics: IntrinsicColumn::Llvm("7"),
            broken_intrinsics: &[],
            has_bfloat: false,
            needs_nvvm_form: false,
            orders_nvptx_accesses: false,
            has_all_nvptx_atomics: false,
            finds_wrong_rotations: false,
            gpu,
        };
        let libnvvm = |gpu: Gpu| Self {
            name: format!("libNVVM for sm_{}{}", gpu.sm, String::from_iter(options.cpu_suffix)),
            intrinsics: IntrinsicColumn::LibNvvm(gpu.column()),
            needs_nvvm_form: true,
            ..llvm_7.clone()
        };
        Ok(match (consumer, gpu) {
            (Consumer::Llvm7, _) => llvm_7,
            (Consumer::Llvm14, _) => Self {
                version: 14,
                finds_wrong_rotations: true,
                intrinsics: IntrinsicColumn::Llvm("14"),
                broken_intrinsics: &[
                    "minimum",
                    "maximum",
                    "vector.reduce.fminimum",
                    "vector.reduce.fmaximum",
                ],
                ..llvm_7
            },
            (Consumer::LibNvvm, Some(gpu @ Gpu { sm: 50..100, .. })) => libnvvm(gpu),
            // CUDA 12.9 reads less than 13 does, and one output must suit both.
            (Consumer::LibNvvm, Some(gpu @ Gpu { sm: 100.., .. })) => Self {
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

    #[inline]
    pub fn reads(&self, since: u32) -> bool {
        self.version >= since
    }
}

impl Gpu {
    /// The best of the GPUs that were probed whose instructions this one has too.
    pub fn column(self) -> &'static str {
        match (self.sm, self.is_specific) {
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
}
