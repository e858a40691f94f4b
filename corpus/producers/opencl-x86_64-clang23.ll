; ModuleID = 'src/kernels.cl'
source_filename = "src/kernels.cl"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.Params = type { i8, double, [3 x i32] }

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) uwtable
define dso_local void @spaces(ptr nofree noundef writeonly align 4 captures(none) initializes((0, 4)) %0, ptr nofree noundef readonly align 4 captures(none) %1, ptr nofree noundef writeonly align 4 captures(none) initializes((0, 4)) %2, i32 noundef %3) local_unnamed_addr #0 !kernel_arg_addr_space !10 !kernel_arg_access_qual !11 !kernel_arg_type !12 !kernel_arg_base_type !12 !kernel_arg_type_qual !13 !kernel_arg_name !14 {
  %5 = zext i32 %3 to i64
  %6 = getelementptr inbounds nuw [4 x i8], ptr %1, i64 %5
  %7 = load float, ptr %6, align 4, !tbaa !15
  store float %7, ptr %2, align 4, !tbaa !15
  store float %7, ptr %0, align 4, !tbaa !15
  ret void
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) uwtable
define dso_local void @__clang_ocl_kern_imp_spaces(ptr nofree noundef writeonly align 4 captures(none) initializes((0, 4)) %0, ptr nofree noundef readonly align 4 captures(none) %1, ptr nofree noundef writeonly align 4 captures(none) initializes((0, 4)) %2, i32 noundef %3) local_unnamed_addr #1 !kernel_arg_addr_space !10 !kernel_arg_access_qual !11 !kernel_arg_type !12 !kernel_arg_base_type !12 !kernel_arg_type_qual !13 !kernel_arg_name !14 {
  %5 = zext i32 %3 to i64
  %6 = getelementptr inbounds nuw [4 x i8], ptr %1, i64 %5
  %7 = load float, ptr %6, align 4, !tbaa !15
  store float %7, ptr %2, align 4, !tbaa !15
  store float %7, ptr %0, align 4, !tbaa !15
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) uwtable
define dso_local void @by_value(i8 noundef signext %0, ptr nofree noundef readonly byval(%struct.Params) align 8 captures(none) %1, <3 x float> noundef %2, half noundef %3, ptr nofree noundef writeonly align 8 captures(none) initializes((0, 8)) %4) local_unnamed_addr #2 !kernel_arg_addr_space !17 !kernel_arg_access_qual !18 !kernel_arg_type !19 !kernel_arg_base_type !20 !kernel_arg_type_qual !21 !kernel_arg_name !22 {
  %6 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %7 = load double, ptr %6, align 8
  %8 = sitofp i8 %0 to double
  %9 = fadd double %7, %8
  %10 = extractelement <3 x float> %2, i64 0
  %11 = fpext float %10 to double
  %12 = fadd double %9, %11
  %13 = fpext half %3 to double
  %14 = fadd double %12, %13
  store double %14, ptr %4, align 8, !tbaa !23
  ret void
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) uwtable
define dso_local void @__clang_ocl_kern_imp_by_value(i8 noundef signext %0, ptr nofree noundef readonly byval(%struct.Params) align 8 captures(none) %1, <3 x float> noundef %2, half noundef %3, ptr nofree noundef writeonly align 8 captures(none) initializes((0, 8)) %4) local_unnamed_addr #3 !kernel_arg_addr_space !17 !kernel_arg_access_qual !18 !kernel_arg_type !19 !kernel_arg_base_type !20 !kernel_arg_type_qual !21 !kernel_arg_name !22 {
  %6 = sitofp i8 %0 to double
  %7 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %8 = load double, ptr %7, align 8, !tbaa !25
  %9 = fadd double %8, %6
  %10 = extractelement <3 x float> %2, i64 0
  %11 = fpext float %10 to double
  %12 = fadd double %9, %11
  %13 = fpext half %3 to double
  %14 = fadd double %12, %13
  store double %14, ptr %4, align 8, !tbaa !23
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable
define dso_local void @images(ptr nofree readnone captures(none) %0, ptr nofree readnone captures(none) %1, ptr nofree readnone captures(none) %2) local_unnamed_addr #4 !kernel_arg_addr_space !27 !kernel_arg_access_qual !28 !kernel_arg_type !29 !kernel_arg_base_type !29 !kernel_arg_type_qual !30 !kernel_arg_name !31 {
  ret void
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable
define dso_local void @__clang_ocl_kern_imp_images(ptr nofree readnone captures(none) %0, ptr nofree readnone captures(none) %1, ptr nofree readnone captures(none) %2) local_unnamed_addr #5 !kernel_arg_addr_space !27 !kernel_arg_access_qual !28 !kernel_arg_type !29 !kernel_arg_base_type !29 !kernel_arg_type_qual !30 !kernel_arg_name !31 {
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) uwtable
define dso_local void @pipes(ptr nofree readnone captures(none) %0, ptr nofree noundef writeonly align 4 captures(none) initializes((0, 4)) %1) local_unnamed_addr #6 !kernel_arg_addr_space !32 !kernel_arg_access_qual !33 !kernel_arg_type !34 !kernel_arg_base_type !34 !kernel_arg_type_qual !35 !kernel_arg_name !36 {
  store i32 0, ptr %1, align 4, !tbaa !37
  ret void
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) uwtable
define dso_local void @__clang_ocl_kern_imp_pipes(ptr nofree readnone captures(none) %0, ptr nofree noundef writeonly align 4 captures(none) initializes((0, 4)) %1) local_unnamed_addr #7 !kernel_arg_addr_space !32 !kernel_arg_access_qual !33 !kernel_arg_type !34 !kernel_arg_base_type !34 !kernel_arg_type_qual !35 !kernel_arg_name !36 {
  store i32 0, ptr %1, align 4, !tbaa !37
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable
define dso_local void @no_args() local_unnamed_addr #4 !kernel_arg_addr_space !38 !kernel_arg_access_qual !38 !kernel_arg_type !38 !kernel_arg_base_type !38 !kernel_arg_type_qual !38 !kernel_arg_name !38 !reqd_work_group_size !39 {
  ret void
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable
define dso_local void @__clang_ocl_kern_imp_no_args() local_unnamed_addr #5 !kernel_arg_addr_space !38 !kernel_arg_access_qual !38 !kernel_arg_type !38 !kernel_arg_base_type !38 !kernel_arg_type_qual !38 !kernel_arg_name !38 !reqd_work_group_size !39 {
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) uwtable
define dso_local void @calls_kernel(ptr nofree noundef writeonly align 4 captures(none) initializes((0, 4)) %0, ptr nofree noundef readonly align 4 captures(none) %1, ptr nofree noundef writeonly align 4 captures(none) initializes((0, 4)) %2) local_unnamed_addr #0 !kernel_arg_addr_space !40 !kernel_arg_access_qual !41 !kernel_arg_type !42 !kernel_arg_base_type !42 !kernel_arg_type_qual !43 !kernel_arg_name !44 {
  %4 = getelementptr inbounds nuw i8, ptr %1, i64 4
  %5 = load float, ptr %4, align 4, !tbaa !15
  store float %5, ptr %2, align 4, !tbaa !15
  store float %5, ptr %0, align 4, !tbaa !15
  ret void
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) uwtable
define dso_local void @__clang_ocl_kern_imp_calls_kernel(ptr nofree noundef writeonly align 4 captures(none) initializes((0, 4)) %0, ptr nofree noundef readonly align 4 captures(none) %1, ptr nofree noundef writeonly align 4 captures(none) initializes((0, 4)) %2) local_unnamed_addr #1 !kernel_arg_addr_space !40 !kernel_arg_access_qual !41 !kernel_arg_type !42 !kernel_arg_base_type !42 !kernel_arg_type_qual !43 !kernel_arg_name !44 {
  %4 = getelementptr inbounds nuw i8, ptr %1, i64 4
  %5 = load float, ptr %4, align 4, !tbaa !15
  store float %5, ptr %2, align 4, !tbaa !15
  store float %5, ptr %0, align 4, !tbaa !15
  ret void
}

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) uwtable "min-legal-vector-width"="96" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) uwtable "min-legal-vector-width"="96" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #7 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!opencl.ocl.version = !{!0}
!llvm.module.flags = !{!1, !2, !3}
!llvm.ident = !{!4}
!llvm.errno.tbaa = !{!5}

!0 = !{i32 2, i32 0}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{!"clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e)"}
!5 = !{!6, !7, i64 0}
!6 = !{!"__libc_errno", !7, i64 0}
!7 = !{!"int", !8, i64 0}
!8 = !{!"omnipotent char", !9, i64 0}
!9 = !{!"Simple C/C++ TBAA"}
!10 = !{i32 1, i32 2, i32 3, i32 0}
!11 = !{!"none", !"none", !"none", !"none"}
!12 = !{!"float*", !"float*", !"float*", !"uint"}
!13 = !{!"", !"const", !"", !""}
!14 = !{!"g", !"c", !"l", !"n"}
!15 = !{!16, !16, i64 0}
!16 = !{!"float", !8, i64 0}
!17 = !{i32 0, i32 0, i32 0, i32 0, i32 1}
!18 = !{!"none", !"none", !"none", !"none", !"none"}
!19 = !{!"char", !"Params", !"float3", !"half", !"double*"}
!20 = !{!"char", !"Params", !"float __attribute__((ext_vector_type(3)))", !"half", !"double*"}
!21 = !{!"", !"", !"", !"", !""}
!22 = !{!"c", !"p", !"v", !"h", !"o"}
!23 = !{!24, !24, i64 0}
!24 = !{!"double", !8, i64 0}
!25 = !{!26, !24, i64 8}
!26 = !{!"", !8, i64 0, !24, i64 8, !8, i64 16}
!27 = !{i32 1, i32 1, i32 0}
!28 = !{!"read_only", !"write_only", !"none"}
!29 = !{!"image2d_t", !"image2d_t", !"sampler_t"}
!30 = !{!"", !"", !""}
!31 = !{!"in", !"out", !"s"}
!32 = !{i32 1, i32 1}
!33 = !{!"read_only", !"none"}
!34 = !{!"int", !"int*"}
!35 = !{!"pipe", !""}
!36 = !{!"p", !"o"}
!37 = !{!7, !7, i64 0}
!38 = !{}
!39 = !{i32 8, i32 8, i32 1}
!40 = !{i32 1, i32 2, i32 3}
!41 = !{!"none", !"none", !"none"}
!42 = !{!"float*", !"float*", !"float*"}
!43 = !{!"", !"const", !""}
!44 = !{!"g", !"c", !"l"}
