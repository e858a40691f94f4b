;--- operand of another kind
define void @f(float %x) {
  %a = add float %x, %x
  ret void
}
;--- operand of a branch
define void @f(i32 %i) {
  br i32 %i, label %a, label %a
a:
  ret void
}
