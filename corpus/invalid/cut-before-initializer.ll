define ptx_kernel void @k(i32 %n) {
  ret void
}
@g = addrspace(1) global i32
