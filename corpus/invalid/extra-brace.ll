define ptx_kernel void @k(i32 %n) {
  ret void
}
}
