;--- module-flag that is set twice
!llvm.module.flags = !{!0, !1}
!0 = !{i32 1, !"a", i32 1}
!1 = !{i32 1, !"a", i32 2}
;--- module-flag.interposition
!llvm.module.flags = !{!0}
!0 = !{i32 1, !"SemanticInterposition", !"yes"}
;--- module-flag.linker-options
; since 5
!llvm.module.flags = !{!0}
!0 = !{i32 6, !"Linker Options", !{}}
