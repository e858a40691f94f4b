; ModuleID = 'src/kernels.cu'
source_filename = "src/kernels.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%struct.Params = type { i8, double, [3 x i32] }
%struct.Wide = type { [4 x float], [48 x i8] }
%struct.Tight = type <{ i8, i32 }>
%struct.One = type { ptr }
%struct.Empty = type { i8 }
%union.Either = type { double }

$_Z4fillIfLi2EEvPT_S0_ = comdat any

$_Z4fillIlLi3EEvPT_S0_ = comdat any

$_ZL10file_localPi__intern__c37d9156d00ca5f4 = comdat any

$_ZN12_GLOBAL__N_17anon_nsEPi__intern__c37d9156d00ca5f4 = comdat any

@counter = dso_local addrspace(1) externally_initialized global i32 0, align 4
@table = dso_local addrspace(4) externally_initialized constant [4 x float] [float 1.000000e+00, float 2.000000e+00, float 3.000000e+00, float 4.000000e+00], align 4
@_ZZ7boundedE1s = internal unnamed_addr addrspace(3) global [128 x float] undef, align 4
@address_of_declared = dso_local local_unnamed_addr addrspace(1) externally_initialized global ptr @declared_only, align 8
@llvm.compiler.used = appending global [4 x ptr] [ptr @_ZL10file_localPi__intern__c37d9156d00ca5f4, ptr @_ZN12_GLOBAL__N_17anon_nsEPi__intern__c37d9156d00ca5f4, ptr addrspacecast (ptr addrspace(1) @counter to ptr), ptr addrspacecast (ptr addrspace(4) @table to ptr)], section "llvm.metadata"

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(none)
define dso_local noundef float @_Z6helperf(float noundef %0) local_unnamed_addr #0 {
  %2 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %3 = and i32 %2, 3
  %4 = zext nneg i32 %3 to i64
  %5 = getelementptr inbounds nuw [4 x i8], ptr addrspacecast (ptr addrspace(4) @table to ptr), i64 %4
  %6 = load float, ptr %5, align 4, !tbaa !8
  %7 = fmul contract float %0, %6
  ret float %7
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: readwrite)
define dso_local ptx_kernel void @saxpy(i32 noundef %0, float noundef %1, ptr noalias nofree noundef readonly captures(none) %2, ptr nofree noundef captures(none) %3) local_unnamed_addr #2 {
  %5 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %6 = icmp slt i32 %5, %0
  br i1 %6, label %7, label %16

7:                                                ; preds = %4
  %8 = zext nneg i32 %5 to i64
  %9 = getelementptr inbounds nuw [4 x i8], ptr %2, i64 %8
  %10 = load float, ptr %9, align 4, !tbaa !8
  %11 = tail call contract noundef float @_Z6helperf(float noundef %10) #9
  %12 = fmul contract float %1, %11
  %13 = getelementptr inbounds nuw [4 x i8], ptr %3, i64 %8
  %14 = load float, ptr %13, align 4, !tbaa !8
  %15 = fadd contract float %14, %12
  store float %15, ptr %13, align 4, !tbaa !8
  br label %16

16:                                               ; preds = %7, %4
  ret void
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem: none)
define dso_local ptx_kernel void @no_args() local_unnamed_addr #3 {
  %1 = load i32, ptr addrspacecast (ptr addrspace(1) @counter to ptr), align 4, !tbaa !10
  %2 = add nsw i32 %1, 1
  store i32 %2, ptr addrspacecast (ptr addrspace(1) @counter to ptr), align 4, !tbaa !10
  ret void
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: write)
define dso_local ptx_kernel void @scalars(i1 noundef zeroext %0, i8 noundef signext %1, i16 noundef zeroext %2, i64 noundef %3, double noundef %4, i8 noundef zeroext %5, i128 noundef %6, half noundef %7, ptr nofree noundef nonnull writeonly align 4 captures(none) dereferenceable(4) initializes((0, 4)) %8) local_unnamed_addr #4 {
  %10 = zext i1 %0 to i64
  %11 = sext i8 %1 to i64
  %12 = add nsw i64 %11, %10
  %13 = zext i16 %2 to i64
  %14 = add nsw i64 %12, %13
  %15 = add nsw i64 %14, %3
  %16 = sitofp contract i64 %15 to double
  %17 = fadd contract double %4, %16
  %18 = uitofp i8 %5 to double
  %19 = fadd contract double %17, %18
  %20 = trunc i128 %6 to i32
  %21 = sitofp contract i32 %20 to double
  %22 = fadd contract double %19, %21
  %23 = fptosi double %22 to i32
  store i32 %23, ptr %8, align 4, !tbaa !10
  ret void
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(write, argmem: readwrite, inaccessiblemem: none, target_mem: none)
define dso_local ptx_kernel void @by_value(i8 noundef signext %0, ptr nofree noundef readonly byval(%struct.Params) align 8 captures(none) %1, ptr nofree noundef readonly byval(%struct.Wide) align 64 captures(none) %2, ptr nofree noundef readonly byval(%struct.Tight) align 1 captures(none) %3, ptr nofree noundef readonly byval(%struct.One) align 8 captures(none) %4, ptr nofree noundef readnone byval(%struct.Empty) align 1 captures(none) %5, ptr nofree noundef readonly byval(%union.Either) align 8 captures(none) %6, i32 noundef %7) local_unnamed_addr #5 {
  %9 = sitofp i8 %0 to double
  %10 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %11 = load double, ptr %10, align 8, !tbaa !11
  %12 = fadd contract double %11, %9
  %13 = getelementptr inbounds nuw i8, ptr %2, i64 4
  %14 = load float, ptr %13, align 4, !tbaa !8
  %15 = fpext contract float %14 to double
  %16 = fadd contract double %12, %15
  %17 = getelementptr inbounds nuw i8, ptr %3, i64 1
  %18 = load i32, ptr %17, align 1, !tbaa !14
  %19 = sitofp contract i32 %18 to double
  %20 = fadd contract double %16, %19
  %21 = load i32, ptr %6, align 8, !tbaa !16
  %22 = sitofp contract i32 %21 to double
  %23 = fadd contract double %20, %22
  %24 = sitofp contract i32 %7 to double
  %25 = fadd contract double %23, %24
  %26 = fptrunc contract double %25 to float
  %27 = load ptr, ptr %4, align 8, !tbaa !17
  store float %26, ptr %27, align 4, !tbaa !8
  ret void
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: write)
define dso_local ptx_kernel void @vectors(<3 x float> noundef %0, <4 x float> noundef %1, ptr nofree noundef writeonly captures(none) initializes((0, 4)) %2) local_unnamed_addr #4 {
  %4 = extractelement <3 x float> %0, i64 0
  %5 = extractelement <4 x float> %1, i64 3
  %6 = fadd contract float %4, %5
  store float %6, ptr %2, align 4, !tbaa !8
  ret void
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: readwrite)
define dso_local ptx_kernel void @grid_const(ptr nofree noundef readonly byval(%struct.Params) align 8 captures(none) "nvvm.grid_constant" %0, ptr nofree noundef writeonly captures(none) initializes((0, 8)) %1) local_unnamed_addr #2 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %4 = load double, ptr %3, align 8, !tbaa !11
  store double %4, ptr %1, align 8, !tbaa !21
  ret void
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem: none)
define dso_local ptx_kernel void @bounded(ptr nofree noundef captures(none) %0) local_unnamed_addr #6 {
  %2 = tail call range(i32 0, 128) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %3 = zext nneg i32 %2 to i64
  %4 = getelementptr inbounds nuw [4 x i8], ptr %0, i64 %3
  %5 = load float, ptr %4, align 4, !tbaa !8
  %6 = getelementptr inbounds nuw [4 x i8], ptr addrspacecast (ptr addrspace(3) @_ZZ7boundedE1s to ptr), i64 %3
  store float %5, ptr %6, align 4, !tbaa !8
  %7 = xor i32 %2, 127
  %8 = zext nneg i32 %7 to i64
  %9 = getelementptr inbounds nuw [4 x i8], ptr addrspacecast (ptr addrspace(3) @_ZZ7boundedE1s to ptr), i64 %8
  %10 = load float, ptr %9, align 4, !tbaa !8
  store float %10, ptr %0, align 4, !tbaa !8
  ret void
}

; Function Attrs: mustprogress noinline norecurse nounwind
define weak_odr dso_local ptx_kernel void @_Z4fillIfLi2EEvPT_S0_(ptr noundef %0, float noundef %1) local_unnamed_addr #7 comdat {
  %3 = fmul contract float %1, 2.000000e+00
  %4 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %5 = zext nneg i32 %4 to i64
  %6 = getelementptr inbounds nuw [4 x i8], ptr %0, i64 %5
  store float %3, ptr %6, align 4, !tbaa !8
  ret void
}

; Function Attrs: mustprogress noinline norecurse nounwind
define weak_odr dso_local ptx_kernel void @_Z4fillIlLi3EEvPT_S0_(ptr noundef %0, i64 noundef %1) local_unnamed_addr #7 comdat {
  %3 = mul nsw i64 %1, 3
  %4 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %5 = zext nneg i32 %4 to i64
  %6 = getelementptr inbounds nuw [8 x i8], ptr %0, i64 %5
  store i64 %3, ptr %6, align 8, !tbaa !22
  ret void
}

; Function Attrs: mustprogress noinline norecurse nounwind
define weak_odr dso_local ptx_kernel void @_ZL10file_localPi__intern__c37d9156d00ca5f4(ptr noundef %0) #7 comdat {
  store i32 1, ptr %0, align 4, !tbaa !10
  ret void
}

; Function Attrs: mustprogress noinline norecurse nounwind
define weak_odr dso_local ptx_kernel void @_ZN12_GLOBAL__N_17anon_nsEPi__intern__c37d9156d00ca5f4(ptr noundef %0) #7 comdat {
  store i32 2, ptr %0, align 4, !tbaa !10
  ret void
}

; Function Attrs: convergent nounwind
declare dso_local void @declared_only(ptr noundef) #8

attributes #0 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx70,+sm_70" "uniform-work-group-size" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx70,+sm_70" "uniform-work-group-size" }
attributes #3 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem: none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx70,+sm_70" "uniform-work-group-size" }
attributes #4 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: write) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx70,+sm_70" "uniform-work-group-size" }
attributes #5 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(write, argmem: readwrite, inaccessiblemem: none, target_mem: none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx70,+sm_70" "uniform-work-group-size" }
attributes #6 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem: none) "frame-pointer"="all" "no-trapping-math"="true" "nvvm.maxntid"="128" "nvvm.minctasm"="2" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx70,+sm_70" "uniform-work-group-size" }
attributes #7 = { mustprogress noinline norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx70,+sm_70" "uniform-work-group-size" }
attributes #8 = { convergent nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx70,+sm_70" "uniform-work-group-size" }
attributes #9 = { nounwind "uniform-work-group-size" }

!llvm.module.flags = !{!0, !1}
!llvm.ident = !{!2}
!llvm.errno.tbaa = !{!3}

!0 = !{i32 4, !"nvvm-reflect-ftz", i32 0}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!"clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e)"}
!3 = !{!4, !5, i64 0}
!4 = !{!"__libc_errno", !5, i64 0}
!5 = !{!"int", !6, i64 0}
!6 = !{!"omnipotent char", !7, i64 0}
!7 = !{!"Simple C++ TBAA"}
!8 = !{!9, !9, i64 0}
!9 = !{!"float", !6, i64 0}
!10 = !{!5, !5, i64 0}
!11 = !{!12, !13, i64 8}
!12 = !{!"_ZTS6Params", !6, i64 0, !13, i64 8, !6, i64 16}
!13 = !{!"double", !6, i64 0}
!14 = !{!15, !5, i64 1}
!15 = !{!"_ZTS5Tight", !6, i64 0, !5, i64 1}
!16 = !{!6, !6, i64 0}
!17 = !{!18, !19, i64 0}
!18 = !{!"_ZTS3One", !19, i64 0}
!19 = !{!"p1 float", !20, i64 0}
!20 = !{!"any pointer", !6, i64 0}
!21 = !{!13, !13, i64 0}
!22 = !{!23, !23, i64 0}
!23 = !{!"long", !6, i64 0}
