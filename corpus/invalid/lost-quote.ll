define void @f() {
  call void asm "nop, ""()
  ret void
}
define ptx_kernel void @k(i32 %n) {
  ret void
}
define void @g() {
  call void asm "exit;", ""()
  ret void
}
