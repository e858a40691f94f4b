!nvvm.annotations = !{!0}
!0 = !{ptr @gone, !"kernel", i32 1}
