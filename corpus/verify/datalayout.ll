;--- datalayout with an unknown letter
target datalayout = "z"
;--- datalayout.element-alignment
target datalayout = "ve"
;--- datalayout.global-space
target datalayout = "G1"
;--- datalayout.function-alignment
target datalayout = "Fi8"
;--- datalayout.named-space
target datalayout = "p1(global):64:64"
;--- datalayout.pointer-flags
target datalayout = "pu1:64:64"
