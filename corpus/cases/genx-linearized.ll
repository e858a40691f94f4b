target datalayout = "e-p:64:64-i64:64-n8:16:32:64"
target triple = "genx64-unknown-unknown"

%state = type { i8, [3 x i32], float }

define dllexport void @step(%state* byval(%state) %s, i32 addrspace(1)* %out, i64 %base, i8 %s.0, i32 %s.1, i32 %s.2, i32 %s.3, float %s.4) {
  ret void
}

define void @fill(i32 %buffer, i32 %value) #0 {
  ret void
}

define dllexport void @spare(i32 %buffer, i32 %value) {
  ret void
}

attributes #0 = { "CMGenxMain" }

!genx.kernels = !{!0, !14}
!genx.kernel.internal = !{!3}

!0 = !{void (%state*, i32 addrspace(1)*, i64, i8, i32, i32, i32, float)* @step, !"step", !1, i32 256, i32 0, !15, !2, i32 0}
!1 = !{i32 112, i32 0, i32 96, i32 104, i32 104, i32 104, i32 104, i32 104}
!2 = !{!"svmptr_t", !"svmptr_t read_only"}
!3 = !{void (%state*, i32 addrspace(1)*, i64, i8, i32, i32, i32, float)* @step, !4, !5, !6, null}
!4 = !{i32 0, i32 0, i32 0, i32 0, i32 4, i32 8, i32 12, i32 16}
!5 = !{i32 0, i32 1, i32 2, i32 0, i32 0, i32 0, i32 0, i32 0}
!6 = !{!7}
!7 = !{i32 0, !8}
!8 = !{!9, !10, !11, !12, !13}
!9 = !{i32 3, i32 0}
!10 = !{i32 4, i32 4}
!11 = !{i32 5, i32 8}
!12 = !{i32 6, i32 12}
!13 = !{i32 7, i32 16}
!14 = !{void (i32, i32)* @fill, !"fill_v2", !15, i32 0, !15, !15, !{!"buffer_t"}, i32 0}
!15 = !{i32 2, i32 0}
