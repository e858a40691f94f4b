define void @a() { ret void }
define void @b() { ret void }
!nvvm.annotations = !{!0}
!0 = !{ptr @a, !"kernel", i32 1}
!0 = !{ptr @b, !"kernel", i32 1}
