//! The numbers of the calling conventions that have rules of their own.

pub(crate) const PTX_KERNEL: u64 = 71;
pub(crate) const SPIR_KERNEL: u64 = 76;
pub(crate) const X86_INTERRUPT: u64 = 83;
pub(crate) const AMDGPU_KERNEL: u64 = 91;
/// The first of those that `riscv_vls_cc(N)` stands for.
pub(crate) const RISCV_VLS: u64 = 112;
pub(crate) const LAST: u64 = 1023;

/// AMD's vertex, geometry, pixel, compute and hull shaders.
pub(crate) const SHADERS: [u64; 5] = [87, 88, 89, 90, 93];
/// The shaders, with `amdgpu_ls`, `amdgpu_es` and `amdgpu_gfx`.
pub(crate) const GRAPHICS: [u64; 8] = [87, 88, 89, 90, 93, 95, 96, 100];
/// `ptx_kernel`, `ptx_device` and `spir_func`.
pub(crate) const NOT_FOR_AMDGPU: [u64; 3] = [71, 72, 75];
/// `fastcc`, `coldcc`, `ptx_kernel`, `ptx_device` and `intel_ocl_bicc`, which take no `...`.
pub(crate) const FIXED: [u64; 5] = [8, 9, 71, 72, 77];
/// `amdgpu_cs_chain` and `amdgpu_cs_chain_preserve`.
pub(crate) const CHAINS: [u64; 2] = [104, 105];
/// `tailcc` and `swifttailcc`.
pub(crate) const TAIL: [u64; 2] = [18, 20];

/// Whether only a host or a driver can start a function of this convention.
pub(crate) fn is_entry_point(convention: u64) -> bool {
    SHADERS.contains(&convention) || matches!(convention, SPIR_KERNEL | AMDGPU_KERNEL | 95 | 96)
}
