;--- unsized on the stack
%T = type opaque
define void @f() {
  %a = alloca %T
  ret void
}
;--- unsized.late-access
; since 11
define void @f() {
  %a = alloca %T
  ret void
  }
  %T = type { i8
}
;--- unsized.initial-value
%T = type opaque
@g = global { %T } undef
;--- unsized.scalable-struct
define void @f() {
  %a = alloca { <vscale x 1 x i8>, <vscale x 1 x i8> }
  ret void
}
