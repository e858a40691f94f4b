; ModuleID = 'kernels.cu'
source_filename = "kernels.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@_ZZ7sum_expE7partial = internal unnamed_addr addrspace(3) global [256 x float] undef, align 4

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @sum_exp(ptr noundef captures(none) %0, ptr noundef readonly captures(none) %1, float noundef %2, i32 noundef %3) local_unnamed_addr #0 {
  %5 = tail call range(i32 0, 256) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %6 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %7 = shl nsw i32 %6, 8
  %8 = or disjoint i32 %7, %5
  %9 = icmp slt i32 %8, %3
  br i1 %9, label %10, label %15

10:                                               ; preds = %4
  %11 = zext nneg i32 %8 to i64
  %12 = getelementptr inbounds nuw float, ptr %1, i64 %11
  %13 = load float, ptr %12, align 4, !tbaa !8
  %14 = tail call contract float @scaled_exp(float noundef %13, float noundef %2) #4
  br label %15

15:                                               ; preds = %4, %10
  %16 = phi contract float [ %14, %10 ], [ 0.000000e+00, %4 ]
  %17 = zext nneg i32 %5 to i64
  %18 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ7sum_expE7partial to ptr), i64 %17
  store float %16, ptr %18, align 4, !tbaa !8
  br label %21

19:                                               ; preds = %31
  %20 = icmp eq i32 %5, 0
  br i1 %20, label %35, label %38

21:                                               ; preds = %15, %31
  %22 = phi i32 [ 128, %15 ], [ %32, %31 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %23 = icmp slt i32 %5, %22
  br i1 %23, label %24, label %31

24:                                               ; preds = %21
  %25 = add nuw nsw i32 %22, %5
  %26 = zext nneg i32 %25 to i64
  %27 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ7sum_expE7partial to ptr), i64 %26
  %28 = load float, ptr %27, align 4, !tbaa !8
  %29 = load float, ptr %18, align 4, !tbaa !8
  %30 = fadd contract float %28, %29
  store float %30, ptr %18, align 4, !tbaa !8
  br label %31

31:                                               ; preds = %21, %24
  %32 = sdiv i32 %22, 2
  %33 = add nsw i32 %22, 1
  %34 = icmp ult i32 %33, 3
  br i1 %34, label %19, label %21, !llvm.loop !10

35:                                               ; preds = %19
  %36 = load float, ptr addrspacecast (ptr addrspace(3) @_ZZ7sum_expE7partial to ptr), align 4, !tbaa !8
  %37 = atomicrmw fadd ptr %0, float %36 seq_cst, align 4
  br label %38

38:                                               ; preds = %35, %19
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

; Function Attrs: convergent nounwind
declare dso_local float @scaled_exp(float noundef, float noundef) local_unnamed_addr #2

; Function Attrs: convergent nocallback nounwind
declare void @llvm.nvvm.barrier.cta.sync.aligned.all(i32) #3

attributes #0 = { convergent mustprogress noinline norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "nvvm.maxntid"="256" "stack-protector-buffer-size"="8" "target-cpu"="sm_75" "target-features"="+ptx77,+sm_75" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { convergent nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_75" "target-features"="+ptx77,+sm_75" }
attributes #3 = { convergent nocallback nounwind }
attributes #4 = { convergent nounwind }

!llvm.module.flags = !{!0, !1, !2}
!llvm.ident = !{!3}
!llvm.errno.tbaa = !{!4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 4, !"nvvm-reflect-ftz", i32 0}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!4 = !{!5, !5, i64 0}
!5 = !{!"int", !6, i64 0}
!6 = !{!"omnipotent char", !7, i64 0}
!7 = !{!"Simple C++ TBAA"}
!8 = !{!9, !9, i64 0}
!9 = !{!"float", !6, i64 0}
!10 = distinct !{!10, !11, !12}
!11 = !{!"llvm.loop.mustprogress"}
!12 = !{!"llvm.loop.unroll.disable"}
