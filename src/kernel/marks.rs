//! The ways in which IR says that a function is a kernel.

use crate::syntax::Function;

/// One reason why a function is a kernel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mark {
    /// The calling convention `ptx_kernel`.
    PtxKernel,
    /// The calling convention `amdgpu_kernel`.
    AmdgpuKernel,
    /// The calling convention `spir_kernel`.
    SpirKernel,
    /// A `"kernel"` pair in `!nvvm.annotations`.
    NvvmAnnotations,
    /// An entry in `!opencl.kernels`.
    OpenclKernels,
    /// An entry in `!genx.kernels`, with `dllexport` or `"CMGenxMain"`.
    GenxKernels,
    /// The user said so, now or in an earlier run.
    Forced,
    /// An OpenMP offload entry. It is given only where there is no other mark, as on a CPU.
    OffloadEntry,
}

impl Mark {
    const ALL: [Self; 8] = [
        Self::PtxKernel,
        Self::AmdgpuKernel,
        Self::SpirKernel,
        Self::NvvmAnnotations,
        Self::OpenclKernels,
        Self::GenxKernels,
        Self::Forced,
        Self::OffloadEntry,
    ];

    /// Its name in the IR, and in JSON.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::PtxKernel => "ptx_kernel",
            Self::AmdgpuKernel => "amdgpu_kernel",
            Self::SpirKernel => "spir_kernel",
            Self::NvvmAnnotations => "nvvm.annotations",
            Self::OpenclKernels => "opencl.kernels",
            Self::GenxKernels => "genx.kernels",
            Self::Forced => "forced",
            Self::OffloadEntry => "offload-entry",
        }
    }

    /// The kernel calling convention in a function's header, however it is spelt.
    pub(crate) fn convention(function: Function<'_>) -> Option<Self> {
        match function.convention_number()? {
            71 => Some(Self::PtxKernel),
            76 => Some(Self::SpirKernel),
            91 => Some(Self::AmdgpuKernel),
            _ => None,
        }
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Mark {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Marks(u8);

impl Marks {
    pub fn add(&mut self, mark: Mark) {
        self.0 |= 1 << mark as u8;
    }

    pub fn has(self, mark: Mark) -> bool {
        self.0 >> mark as u8 & 1 == 1
    }

    pub fn is_only_forced(self) -> bool {
        self.iter().eq([Mark::Forced])
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn iter(self) -> impl Iterator<Item = Mark> {
        Mark::ALL.into_iter().filter(move |&mark| self.has(mark))
    }
}
