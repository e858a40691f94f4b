;--- use-list that changes nothing
define void @f(i32 %i) {
  %a = add i32 %i, %i
  ret void
  uselistorder i32 %i, { 0, 1 }
}
