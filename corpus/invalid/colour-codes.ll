define ptx_kernel void @k() {
  [31mret[0m void
}
