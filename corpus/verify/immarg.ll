;--- immarg that varies
declare i32 @llvm.ctlz.i32(i32, i1)
define void @f(i1 %c) {
  %a = call i32 @llvm.ctlz.i32(i32 1, i1 %c)
  ret void
}
