;--- cast that widens
define void @f(i32 %i) {
  %a = trunc i32 %i to i64
  ret void
}
