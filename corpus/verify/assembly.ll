;--- assembly with too few arguments
define void @f() {
  call void asm "", "r"()
  ret void
}
;--- assembly.labels
; since 15
define void @f() {
  callbr void asm "", ""() to label %a [label %b]
a:
  ret void
b:
  ret void
}
;--- assembly.indirect
define void @f(i32* %p) {
  call void asm "", "*m"(i32* %p)
  ret void
}
