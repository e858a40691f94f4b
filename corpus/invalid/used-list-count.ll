@a = global i32 0
@llvm.compiler.used = appending global [2 x ptr] [ptr @a], section "llvm.metadata"
define ptx_kernel void @k(i32 %n) {
  ret void
}
