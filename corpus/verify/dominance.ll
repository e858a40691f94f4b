;--- dominance across a branch
define void @f(i32 %i, i1 %c) {
  br i1 %c, label %a, label %b
a:
  %v = add i32 %i, 1
  br label %b
b:
  %w = add i32 %v, 1
  ret void
}
;--- dominance of itself
define void @f() {
  %a = add i32 %a, 1
  ret void
}
