target triple = "nvptx64-nvidia-cuda"

@llvm.used = appending global [0 x ptr] zeroinitializer, section "llvm.metadata"

define weak_odr ptx_kernel void @marked(i32 %n, ptr byval({ i8, double }) %pair) "nvvm.maxntid"="64" {
  ret void
}

define void @"forced one"(float %x) {
  ret void
}
