;--- constant of another kind
@g = global float 1
;--- constant of another length
@g = global [2 x i8] c"abc"
;--- constant.other-float
@g = global half 0xR3F80
;--- constant.inexact
@g = global float 0.1
;--- constant.wide-float
@g = global fp128 1.0
;--- constant.opaque
%T = type opaque
!0 = !{%T undef}
