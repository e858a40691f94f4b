;--- control-flow without a terminator
define void @f(i32 %i) {
  %a = add i32 %i, 1
next:
  ret void
}
;--- control-flow to the entry
define void @f() {
entry:
  br label %entry
}
;--- control-flow with a case twice
define void @f(i32 %i) {
  switch i32 %i, label %a [ i32 1, label %a i32 1, label %a ]
a:
  ret void
}
