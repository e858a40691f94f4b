;--- exception to a plain block
declare void @g()
define void @f() personality i8* null {
  invoke void @g() to label %a unwind label %b
a:
  ret void
b:
  ret void
}
;--- exception without a personality
define void @f() {
  resume i8 0
}
;--- exception.one-type
; since 7
define void @f() personality i8* null {
  resume i8 0
a:
  resume i32 0
}
