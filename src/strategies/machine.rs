//! What differs from target to target.

use super::Architecture;
use crate::kernel::Mark;

pub(super) const GLOBAL: u32 = 1;
pub(super) const SHARED: u32 = 3;

pub(super) struct Machine {
    pub triple: &'static str,
    pub layout: &'static str,
    /// The calling convention of kernels: its keyword, its number, and the mark that it is.
    pub convention: (&'static str, u32, Mark),
    pub generic: u32,
    pub constant: u32,
    /// The address space of `alloca`.
    pub private: u32,
    /// The address space of the variables that hold a module's inputs and results.
    pub home: u32,
    /// The address spaces that a kernel's pointer arguments have.
    pub argument_spaces: &'static [u32],
    pub scopes: &'static [&'static str],
}

impl Machine {
    pub fn of(architecture: Architecture) -> &'static Self {
        match architecture {
            Architecture::Nvptx => &Self {
                triple: "nvptx64-nvidia-cuda",
                layout: "e-i64:64-i128:128-v16:16-v32:32-n16:32:64",
                convention: ("ptx_kernel", 71, Mark::PtxKernel),
                generic: 0,
                constant: 4,
                private: 0,
                home: GLOBAL,
                argument_spaces: &[0, 0, GLOBAL, GLOBAL, SHARED],
                scopes: &["block", "device"],
            },
            Architecture::Amdgpu => &Self {
                triple: "amdgcn-amd-amdhsa",
                layout: "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-i64:64-\
                    v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-\
                    v2048:2048-n32:64-S32-A5",
                convention: ("amdgpu_kernel", 91, Mark::AmdgpuKernel),
                generic: 0,
                constant: 4,
                private: 5,
                home: GLOBAL,
                argument_spaces: &[0, GLOBAL, GLOBAL, SHARED, 4],
                scopes: &["agent", "workgroup", "wavefront"],
            },
            Architecture::Spir => &Self {
                triple: "spir64-unknown-unknown",
                layout: "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-\
                    v1024:1024",
                convention: ("spir_kernel", 76, Mark::SpirKernel),
                generic: 4,
                constant: 2,
                private: 0,
                home: GLOBAL,
                argument_spaces: &[GLOBAL, GLOBAL, 2, SHARED],
                scopes: &["workgroup", "device"],
            },
            // x86 treats the address spaces below 256 as one, so programs can use a GPU's.
            Architecture::Cpu => &Self {
                triple: "x86_64-unknown-linux-gnu",
                layout: "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128",
                convention: ("spir_kernel", 76, Mark::SpirKernel),
                generic: 0,
                constant: 4,
                private: 0,
                home: 0,
                argument_spaces: &[0, 0, GLOBAL, SHARED, 4],
                scopes: &["singlethread"],
            },
        }
    }
}
