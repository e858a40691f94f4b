;--- phi with an edge left out
define void @f(i1 %c) {
entry:
  br i1 %c, label %a, label %b
a:
  br label %b
b:
  %v = phi i32 [ 0, %a ]
  ret void
}
;--- phi with two values
define void @f(i1 %c) {
entry:
  br i1 %c, label %a, label %a
a:
  %v = phi i32 [ 0, %entry ], [ 1, %entry ]
  ret void
}
