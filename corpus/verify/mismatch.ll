;--- mismatch of a local
define void @f(i32 %i) {
  %a = add i64 %i, 1
  ret void
}
;--- mismatch of a result
define void @f() {
  ret i32 0
}
;--- mismatch of an element
@g = global [1 x i8] [i32 1]
