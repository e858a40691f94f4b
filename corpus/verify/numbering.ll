;--- numbering that goes back
define void @f(i32 %i) {
  %1 = add i32 %i, 1
  %1 = add i32 %i, 2
  ret void
}
