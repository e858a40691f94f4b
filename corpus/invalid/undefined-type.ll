define ptx_kernel void @k(ptr byval(%Missing) %s) {
  ret void
}
