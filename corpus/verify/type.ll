;--- type of an element
@g = external global [2 x void]
;--- type of a parameter
declare void @g(metadata)
;--- type.scalable-array
declare void @g([2 x <vscale x 2 x i8>])
;--- type.width
declare void @g(i8388609)
;--- type.large-space
declare void @g(i8 addrspace(16777216)*)
;--- type.lettered-space
declare void @g(i8 addrspace("A")*)
;--- type.named-space
target datalayout = "p1(global):64:64"
declare void @g(i8 addrspace("global")*)
;--- type.recursive
%T = type { %T }
;--- type.scalable-offset
%T = type { <vscale x 1 x i8>, <vscale x 1 x i8> }
define void @f() {
  %a = getelementptr %T, %T* null, i32 1
  ret void
}
;--- type.label-parameter
declare void @g(label)
;--- type.amx-signature
declare void @g(x86_amx)
;--- type.scalable-variable
@g = external global <vscale x 2 x i8>
;--- type.opaque-parameter
%T = type opaque
declare void @g(%T)
