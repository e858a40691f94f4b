;--- alignment of three
define void @f(i32* %p) {
  store i32 1, i32* %p, align 3
  ret void
}
;--- alignment.huge
; since 7
@g = global i8 0, align 1073741824
