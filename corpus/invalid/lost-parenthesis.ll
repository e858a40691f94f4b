define void @f() {
  call void @g(i32 1
  ret void
}
define ptx_kernel void @k(i32 %n) {
  ret void
}
