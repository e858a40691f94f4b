define ptx_kernel void @k() !dbg !7 {
  ret void
}
