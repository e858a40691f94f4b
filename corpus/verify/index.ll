;--- index past the fields
define void @f() {
  %a = extractvalue { i8 } undef, 1
  ret void
}
;--- index that varies
define void @f(i32 %i) {
  %a = getelementptr { i8 }, { i8 }* null, i32 0, i32 %i
  ret void
}
