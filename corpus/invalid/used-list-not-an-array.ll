@llvm.compiler.used = appending global i32 0
define ptx_kernel void @k(i32 %n) {
  ret void
}
