//! The ways in which IR says that a function is a kernel.

use crate::base::words::named;
use crate::llvm::conventions;
use crate::syntax::Function;

named! {
    /// One reason why a function is a kernel.
    pub enum Mark {
        /// The calling convention `ptx_kernel`.
        PtxKernel = "ptx_kernel",
        /// The calling convention `amdgpu_kernel`.
        AmdgpuKernel = "amdgpu_kernel",
        /// The calling convention `spir_kernel`.
        SpirKernel = "spir_kernel",
        /// A `"kernel"` pair in `!nvvm.annotations`.
        NvvmAnnotations = "nvvm.annotations",
        /// An entry in `!opencl.kernels`.
        OpenclKernels = "opencl.kernels",
        /// An entry in `!genx.kernels`, with `dllexport` or `"CMGenxMain"`.
        GenxKernels = "genx.kernels",
        /// The user said so, now or in an earlier run.
        Forced = "forced",
        /// An OpenMP offload entry. It is given only where there is no other mark, as on a CPU.
        OffloadEntry = "offload-entry",
    }
}

impl Mark {
    /// The kernel calling convention in a function's header, however it is spelt.
    pub(crate) fn convention(function: Function<'_>) -> Option<Self> {
        match function.convention_number()? {
            conventions::PTX_KERNEL => Some(Self::PtxKernel),
            conventions::SPIR_KERNEL => Some(Self::SpirKernel),
            conventions::AMDGPU_KERNEL => Some(Self::AmdgpuKernel),
            _ => None,
        }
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
        Mark::ALL.iter().copied().filter(move |&mark| self.has(mark))
    }
}
