target triple = "nvptx64-nvidia-cuda"

@llvm.used = appending global [0 x ptr] zeroinitializer, section "llvm.metadata"

define weak_odr ptx_kernel void @marked(i32 %n, ptr byval({ i8, double }) %pair) "nvvm.maxntid"="64" {
  ret void
}

define void @"forced one"(float %x) {
  ret void
}
@build_id = protected unnamed_addr addrspace(1) constant [4 x i8] c"4f2a" ; llgraft:generated custom
@marked_kernel_info = weak_odr protected unnamed_addr addrspace(1) constant [8 x i8] c"\00 \00\00\03\00\00\00" ; llgraft:generated info (i32, ptr)
@llvm.compiler.used = appending global [1 x ptr] [ptr addrspacecast (ptr addrspace(1) @marked_kernel_info to ptr)], section "llvm.metadata" ; llgraft:generated used
