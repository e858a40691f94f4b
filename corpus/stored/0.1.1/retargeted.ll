target datalayout = "e-p:64:64:64-i1:8:8-i8:8:8-i16:16:16-i32:32:32-i64:64:64-i128:128:128-f32:32:32-f64:64:64-v16:16:16-v32:32:32-v64:64:64-v128:128:128-n16:32:64"
target triple = "nvptx64-nvidia-cuda"
%llgraft.bfloat = type i16
define ptx_kernel void @k(%llgraft.bfloat %b, { i8, <2 x %llgraft.bfloat> } %s) {
  ret void
}

!nvvm.annotations = !{!0}
!nvvmir.version = !{!1}
!0 = !{void (%llgraft.bfloat, { i8, <2 x %llgraft.bfloat> })* @k, !"kernel", i32 1}
!1 = !{i32 2, i32 0}
@k_kernel_info = protected unnamed_addr addrspace(1) constant [8 x i8] c"\FF\00\00\00\FF\00\00\00" ; llgraft:generated info (unknown, unknown)
@k_kernel_abi_hash = protected unnamed_addr addrspace(1) constant [8 x i8] c"\FAE\846+&\13\DF" ; llgraft:generated abi-hash 0xdf13262b368445fa
@llvm.compiler.used = appending global [2 x i8*] [i8* addrspacecast ([8 x i8] addrspace(1)* @k_kernel_info to i8*), i8* addrspacecast ([8 x i8] addrspace(1)* @k_kernel_abi_hash to i8*)], section "llvm.metadata" ; llgraft:generated used
