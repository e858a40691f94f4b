;--- assembly with too few arguments
define void @f() {
  call void asm "", "r"()
  ret void
}
;--- assembly.indirect
define void @f(i32* %p) {
  call void asm "", "*m"(i32* %p)
  ret void
}
;--- assembly.labels
; since 15
define void @f() {
  call void asm "", "!i"()
  ret void
}
