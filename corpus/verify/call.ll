;--- call with too few arguments
declare void @g(i32, ...)
define void @f() {
  call void (i32, ...) @g()
  ret void
}
;--- call of an intrinsic with another type
declare void @llvm.trap()
define void @f() {
  call void @llvm.trap(i32 1)
  ret void
}
;--- call.huge-vector
declare void @g(<2147483648 x i32>)
define void @f() {
  call void @g(<2147483648 x i32> undef)
  ret void
}
