; ModuleID = 'src/kernels.cl'
source_filename = "src/kernels.cl"
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-G1"
target triple = "spir64"

%struct.Params = type { i8, double, [3 x i32] }

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define dso_local spir_kernel void @spaces(ptr addrspace(1) nofree noundef writeonly align 4 captures(none) initializes((0, 4)) %0, ptr addrspace(2) nofree noundef readonly align 4 captures(none) %1, ptr addrspace(3) nofree noundef writeonly align 4 captures(none) initializes((0, 4)) %2, i32 noundef %3) local_unnamed_addr #0 !kernel_arg_addr_space !8 !kernel_arg_access_qual !9 !kernel_arg_type !10 !kernel_arg_base_type !10 !kernel_arg_type_qual !11 !kernel_arg_name !12 {
  %5 = zext i32 %3 to i64
  %6 = getelementptr inbounds nuw [4 x i8], ptr addrspace(2) %1, i64 %5
  %7 = load float, ptr addrspace(2) %6, align 4, !tbaa !13
  store float %7, ptr addrspace(3) %2, align 4, !tbaa !13
  store float %7, ptr addrspace(1) %0, align 4, !tbaa !13
  ret void
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define dso_local spir_func void @__clang_ocl_kern_imp_spaces(ptr addrspace(1) nofree noundef writeonly align 4 captures(none) initializes((0, 4)) %0, ptr addrspace(2) nofree noundef readonly align 4 captures(none) %1, ptr addrspace(3) nofree noundef writeonly align 4 captures(none) initializes((0, 4)) %2, i32 noundef %3) local_unnamed_addr #1 !kernel_arg_addr_space !8 !kernel_arg_access_qual !9 !kernel_arg_type !10 !kernel_arg_base_type !10 !kernel_arg_type_qual !11 !kernel_arg_name !12 {
  %5 = zext i32 %3 to i64
  %6 = getelementptr inbounds nuw [4 x i8], ptr addrspace(2) %1, i64 %5
  %7 = load float, ptr addrspace(2) %6, align 4, !tbaa !13
  store float %7, ptr addrspace(3) %2, align 4, !tbaa !13
  store float %7, ptr addrspace(1) %0, align 4, !tbaa !13
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define dso_local spir_kernel void @by_value(i8 noundef signext %0, ptr nofree noundef readonly byval(%struct.Params) align 8 captures(none) %1, <3 x float> noundef %2, half noundef %3, ptr addrspace(1) nofree noundef writeonly align 8 captures(none) initializes((0, 8)) %4) local_unnamed_addr #0 !kernel_arg_addr_space !15 !kernel_arg_access_qual !16 !kernel_arg_type !17 !kernel_arg_base_type !18 !kernel_arg_type_qual !19 !kernel_arg_name !20 {
  %6 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %7 = load <2 x double>, ptr %6, align 8
  %8 = shufflevector <2 x double> %7, <2 x double> poison, <4 x i32> <i32 0, i32 poison, i32 poison, i32 poison>
  %9 = sitofp i8 %0 to double
  %10 = extractelement <3 x float> %2, i64 0
  %11 = fpext float %10 to double
  %12 = fpext half %3 to double
  %13 = insertelement <4 x double> %8, double %9, i64 1
  %14 = insertelement <4 x double> %13, double %11, i64 2
  %15 = insertelement <4 x double> %14, double %12, i64 3
  %16 = tail call double @llvm.vector.reduce.fadd.v4f64(double -0.000000e+00, <4 x double> %15)
  store double %16, ptr addrspace(1) %4, align 8, !tbaa !21
  ret void
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define dso_local spir_func void @__clang_ocl_kern_imp_by_value(i8 noundef signext %0, ptr nofree noundef readonly byval(%struct.Params) align 8 captures(none) %1, <3 x float> noundef %2, half noundef %3, ptr addrspace(1) nofree noundef writeonly align 8 captures(none) initializes((0, 8)) %4) local_unnamed_addr #1 !kernel_arg_addr_space !15 !kernel_arg_access_qual !16 !kernel_arg_type !17 !kernel_arg_base_type !18 !kernel_arg_type_qual !19 !kernel_arg_name !20 {
  %6 = sitofp i8 %0 to double
  %7 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %8 = load <2 x double>, ptr %7, align 8
  %9 = shufflevector <2 x double> %8, <2 x double> poison, <4 x i32> <i32 0, i32 poison, i32 poison, i32 poison>
  %10 = extractelement <3 x float> %2, i64 0
  %11 = fpext float %10 to double
  %12 = fpext half %3 to double
  %13 = insertelement <4 x double> %9, double %6, i64 1
  %14 = insertelement <4 x double> %13, double %11, i64 2
  %15 = insertelement <4 x double> %14, double %12, i64 3
  %16 = tail call double @llvm.vector.reduce.fadd.v4f64(double -0.000000e+00, <4 x double> %15)
  store double %16, ptr addrspace(1) %4, align 8, !tbaa !21
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define dso_local spir_kernel void @images(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %0, target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 1) %1, target("spirv.Sampler") %2) local_unnamed_addr #2 !kernel_arg_addr_space !23 !kernel_arg_access_qual !24 !kernel_arg_type !25 !kernel_arg_base_type !25 !kernel_arg_type_qual !26 !kernel_arg_name !27 {
  ret void
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define dso_local spir_func void @__clang_ocl_kern_imp_images(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %0, target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 1) %1, target("spirv.Sampler") %2) local_unnamed_addr #3 !kernel_arg_addr_space !23 !kernel_arg_access_qual !24 !kernel_arg_type !25 !kernel_arg_base_type !25 !kernel_arg_type_qual !26 !kernel_arg_name !27 {
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write)
define dso_local spir_kernel void @pipes(target("spirv.Pipe", 0) %0, ptr addrspace(1) nofree noundef writeonly align 4 captures(none) initializes((0, 4)) %1) local_unnamed_addr #4 !kernel_arg_addr_space !28 !kernel_arg_access_qual !29 !kernel_arg_type !30 !kernel_arg_base_type !30 !kernel_arg_type_qual !31 !kernel_arg_name !32 {
  store i32 0, ptr addrspace(1) %1, align 4, !tbaa !33
  ret void
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write)
define dso_local spir_func void @__clang_ocl_kern_imp_pipes(target("spirv.Pipe", 0) %0, ptr addrspace(1) nofree noundef writeonly align 4 captures(none) initializes((0, 4)) %1) local_unnamed_addr #5 !kernel_arg_addr_space !28 !kernel_arg_access_qual !29 !kernel_arg_type !30 !kernel_arg_base_type !30 !kernel_arg_type_qual !31 !kernel_arg_name !32 {
  store i32 0, ptr addrspace(1) %1, align 4, !tbaa !33
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define dso_local spir_kernel void @no_args() local_unnamed_addr #2 !kernel_arg_addr_space !34 !kernel_arg_access_qual !34 !kernel_arg_type !34 !kernel_arg_base_type !34 !kernel_arg_type_qual !34 !kernel_arg_name !34 !reqd_work_group_size !35 {
  ret void
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define dso_local spir_func void @__clang_ocl_kern_imp_no_args() local_unnamed_addr #3 !kernel_arg_addr_space !34 !kernel_arg_access_qual !34 !kernel_arg_type !34 !kernel_arg_base_type !34 !kernel_arg_type_qual !34 !kernel_arg_name !34 !reqd_work_group_size !35 {
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define dso_local spir_kernel void @calls_kernel(ptr addrspace(1) nofree noundef writeonly align 4 captures(none) initializes((0, 4)) %0, ptr addrspace(2) nofree noundef readonly align 4 captures(none) %1, ptr addrspace(3) nofree noundef writeonly align 4 captures(none) initializes((0, 4)) %2) local_unnamed_addr #0 !kernel_arg_addr_space !36 !kernel_arg_access_qual !37 !kernel_arg_type !38 !kernel_arg_base_type !38 !kernel_arg_type_qual !39 !kernel_arg_name !40 {
  %4 = getelementptr inbounds nuw i8, ptr addrspace(2) %1, i64 4
  %5 = load float, ptr addrspace(2) %4, align 4, !tbaa !13
  store float %5, ptr addrspace(3) %2, align 4, !tbaa !13
  store float %5, ptr addrspace(1) %0, align 4, !tbaa !13
  ret void
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define dso_local spir_func void @__clang_ocl_kern_imp_calls_kernel(ptr addrspace(1) nofree noundef writeonly align 4 captures(none) initializes((0, 4)) %0, ptr addrspace(2) nofree noundef readonly align 4 captures(none) %1, ptr addrspace(3) nofree noundef writeonly align 4 captures(none) initializes((0, 4)) %2) local_unnamed_addr #1 !kernel_arg_addr_space !36 !kernel_arg_access_qual !37 !kernel_arg_type !38 !kernel_arg_base_type !38 !kernel_arg_type_qual !39 !kernel_arg_name !40 {
  %4 = getelementptr inbounds nuw i8, ptr addrspace(2) %1, i64 4
  %5 = load float, ptr addrspace(2) %4, align 4, !tbaa !13
  store float %5, ptr addrspace(3) %2, align 4, !tbaa !13
  store float %5, ptr addrspace(1) %0, align 4, !tbaa !13
  ret void
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.vector.reduce.fadd.v4f64(double, <4 x double>) #6

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!opencl.ocl.version = !{!0}
!opencl.spir.version = !{!0}
!llvm.module.flags = !{!1}
!llvm.ident = !{!2}
!llvm.errno.tbaa = !{!3}

!0 = !{i32 2, i32 0}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!"clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e)"}
!3 = !{!4, !5, i64 0}
!4 = !{!"__libc_errno", !5, i64 0}
!5 = !{!"int", !6, i64 0}
!6 = !{!"omnipotent char", !7, i64 0}
!7 = !{!"Simple C/C++ TBAA"}
!8 = !{i32 1, i32 2, i32 3, i32 0}
!9 = !{!"none", !"none", !"none", !"none"}
!10 = !{!"float*", !"float*", !"float*", !"uint"}
!11 = !{!"", !"const", !"", !""}
!12 = !{!"g", !"c", !"l", !"n"}
!13 = !{!14, !14, i64 0}
!14 = !{!"float", !6, i64 0}
!15 = !{i32 0, i32 0, i32 0, i32 0, i32 1}
!16 = !{!"none", !"none", !"none", !"none", !"none"}
!17 = !{!"char", !"Params", !"float3", !"half", !"double*"}
!18 = !{!"char", !"Params", !"float __attribute__((ext_vector_type(3)))", !"half", !"double*"}
!19 = !{!"", !"", !"", !"", !""}
!20 = !{!"c", !"p", !"v", !"h", !"o"}
!21 = !{!22, !22, i64 0}
!22 = !{!"double", !6, i64 0}
!23 = !{i32 1, i32 1, i32 0}
!24 = !{!"read_only", !"write_only", !"none"}
!25 = !{!"image2d_t", !"image2d_t", !"sampler_t"}
!26 = !{!"", !"", !""}
!27 = !{!"in", !"out", !"s"}
!28 = !{i32 1, i32 1}
!29 = !{!"read_only", !"none"}
!30 = !{!"int", !"int*"}
!31 = !{!"pipe", !""}
!32 = !{!"p", !"o"}
!33 = !{!5, !5, i64 0}
!34 = !{}
!35 = !{i32 8, i32 8, i32 1}
!36 = !{i32 1, i32 2, i32 3}
!37 = !{!"none", !"none", !"none"}
!38 = !{!"float*", !"float*", !"float*"}
!39 = !{!"", !"const", !""}
!40 = !{!"g", !"c", !"l"}
