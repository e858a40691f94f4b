; ModuleID = 'src/kernels.cl'
source_filename = "src/kernels.cl"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

%struct.Params = type { i8, double, [3 x i32] }

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) uwtable
define protected amdgpu_kernel void @spaces(ptr addrspace(1) nofree noundef writeonly align 4 captures(none) initializes((0, 4)) %0, ptr addrspace(4) nofree noundef readonly align 4 captures(none) %1, ptr addrspace(3) nofree noundef writeonly align 4 captures(none) initializes((0, 4)) %2, i32 noundef %3) local_unnamed_addr #0 !kernel_arg_addr_space !10 !kernel_arg_access_qual !11 !kernel_arg_type !12 !kernel_arg_base_type !12 !kernel_arg_type_qual !13 !kernel_arg_name !14 {
  %5 = zext i32 %3 to i64
  %6 = getelementptr inbounds nuw [4 x i8], ptr addrspace(4) %1, i64 %5
  %7 = load float, ptr addrspace(4) %6, align 4, !tbaa !15, !amdgpu.noclobber !17
  store float %7, ptr addrspace(3) %2, align 4, !tbaa !15
  store float %7, ptr addrspace(1) %0, align 4, !tbaa !15
  ret void
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) uwtable
define protected void @__clang_ocl_kern_imp_spaces(ptr addrspace(1) nofree noundef writeonly align 4 captures(none) initializes((0, 4)) %0, ptr addrspace(4) nofree noundef readonly align 4 captures(none) %1, ptr addrspace(3) nofree noundef writeonly align 4 captures(none) initializes((0, 4)) %2, i32 noundef %3) local_unnamed_addr #1 !kernel_arg_addr_space !10 !kernel_arg_access_qual !11 !kernel_arg_type !12 !kernel_arg_base_type !12 !kernel_arg_type_qual !13 !kernel_arg_name !14 {
  %5 = zext i32 %3 to i64
  %6 = getelementptr inbounds nuw [4 x i8], ptr addrspace(4) %1, i64 %5
  %7 = load float, ptr addrspace(4) %6, align 4, !tbaa !15
  store float %7, ptr addrspace(3) %2, align 4, !tbaa !15
  store float %7, ptr addrspace(1) %0, align 4, !tbaa !15
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) uwtable
define protected amdgpu_kernel void @by_value(i8 noundef %0, ptr addrspace(4) nofree noundef readonly byref(%struct.Params) align 8 captures(none) %1, <3 x float> noundef %2, half noundef %3, ptr addrspace(1) nofree noundef writeonly align 8 captures(none) initializes((0, 8)) %4) local_unnamed_addr #0 !kernel_arg_addr_space !18 !kernel_arg_access_qual !19 !kernel_arg_type !20 !kernel_arg_base_type !21 !kernel_arg_type_qual !22 !kernel_arg_name !23 {
  %6 = getelementptr inbounds nuw i8, ptr addrspace(4) %1, i64 8
  %7 = load double, ptr addrspace(4) %6, align 8, !amdgpu.noclobber !17
  %8 = sitofp i8 %0 to double
  %9 = fadd double %7, %8
  %10 = extractelement <3 x float> %2, i64 0
  %11 = fpext float %10 to double
  %12 = fadd double %9, %11
  %13 = fpext half %3 to double
  %14 = fadd double %12, %13
  store double %14, ptr addrspace(1) %4, align 8, !tbaa !24
  ret void
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) uwtable
define protected void @__clang_ocl_kern_imp_by_value(i8 noundef signext %0, i8 %1, double %2, [3 x i32] %3, <3 x float> noundef %4, half noundef %5, ptr addrspace(1) nofree noundef writeonly align 8 captures(none) initializes((0, 8)) %6) local_unnamed_addr #1 !kernel_arg_addr_space !18 !kernel_arg_access_qual !19 !kernel_arg_type !20 !kernel_arg_base_type !21 !kernel_arg_type_qual !22 !kernel_arg_name !23 {
  %8 = sitofp i8 %0 to double
  %9 = fadd double %2, %8
  %10 = extractelement <3 x float> %4, i64 0
  %11 = fpext float %10 to double
  %12 = fadd double %9, %11
  %13 = fpext half %5 to double
  %14 = fadd double %12, %13
  store double %14, ptr addrspace(1) %6, align 8, !tbaa !24
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable
define protected amdgpu_kernel void @images(ptr addrspace(4) nofree readnone captures(none) %0, ptr addrspace(4) nofree readnone captures(none) %1, ptr addrspace(4) nofree readnone captures(none) %2) local_unnamed_addr #2 !kernel_arg_addr_space !26 !kernel_arg_access_qual !27 !kernel_arg_type !28 !kernel_arg_base_type !28 !kernel_arg_type_qual !29 !kernel_arg_name !30 {
  ret void
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable
define protected void @__clang_ocl_kern_imp_images(ptr addrspace(4) nofree readnone captures(none) %0, ptr addrspace(4) nofree readnone captures(none) %1, ptr addrspace(4) nofree readnone captures(none) %2) local_unnamed_addr #3 !kernel_arg_addr_space !26 !kernel_arg_access_qual !27 !kernel_arg_type !28 !kernel_arg_base_type !28 !kernel_arg_type_qual !29 !kernel_arg_name !30 {
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) uwtable
define protected amdgpu_kernel void @pipes(ptr addrspace(1) nofree readnone captures(none) %0, ptr addrspace(1) nofree noundef writeonly align 4 captures(none) initializes((0, 4)) %1) local_unnamed_addr #0 !kernel_arg_addr_space !31 !kernel_arg_access_qual !32 !kernel_arg_type !33 !kernel_arg_base_type !33 !kernel_arg_type_qual !34 !kernel_arg_name !35 {
  store i32 0, ptr addrspace(1) %1, align 4, !tbaa !36
  ret void
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) uwtable
define protected void @__clang_ocl_kern_imp_pipes(ptr addrspace(1) nofree readnone captures(none) %0, ptr addrspace(1) nofree noundef writeonly align 4 captures(none) initializes((0, 4)) %1) local_unnamed_addr #1 !kernel_arg_addr_space !31 !kernel_arg_access_qual !32 !kernel_arg_type !33 !kernel_arg_base_type !33 !kernel_arg_type_qual !34 !kernel_arg_name !35 {
  store i32 0, ptr addrspace(1) %1, align 4, !tbaa !36
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable
define protected amdgpu_kernel void @no_args() local_unnamed_addr #4 !kernel_arg_addr_space !17 !kernel_arg_access_qual !17 !kernel_arg_type !17 !kernel_arg_base_type !17 !kernel_arg_type_qual !17 !kernel_arg_name !17 !reqd_work_group_size !37 {
  ret void
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable
define protected void @__clang_ocl_kern_imp_no_args() local_unnamed_addr #5 !kernel_arg_addr_space !17 !kernel_arg_access_qual !17 !kernel_arg_type !17 !kernel_arg_base_type !17 !kernel_arg_type_qual !17 !kernel_arg_name !17 !reqd_work_group_size !37 {
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) uwtable
define protected amdgpu_kernel void @calls_kernel(ptr addrspace(1) nofree noundef writeonly align 4 captures(none) initializes((0, 4)) %0, ptr addrspace(4) nofree noundef readonly align 4 captures(none) %1, ptr addrspace(3) nofree noundef writeonly align 4 captures(none) initializes((0, 4)) %2) local_unnamed_addr #0 !kernel_arg_addr_space !38 !kernel_arg_access_qual !39 !kernel_arg_type !40 !kernel_arg_base_type !40 !kernel_arg_type_qual !41 !kernel_arg_name !42 {
  %4 = getelementptr inbounds nuw i8, ptr addrspace(4) %1, i64 4
  %5 = load float, ptr addrspace(4) %4, align 4, !tbaa !15, !amdgpu.noclobber !17
  store float %5, ptr addrspace(3) %2, align 4, !tbaa !15
  store float %5, ptr addrspace(1) %0, align 4, !tbaa !15
  ret void
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) uwtable
define protected void @__clang_ocl_kern_imp_calls_kernel(ptr addrspace(1) nofree noundef writeonly align 4 captures(none) initializes((0, 4)) %0, ptr addrspace(4) nofree noundef readonly align 4 captures(none) %1, ptr addrspace(3) nofree noundef writeonly align 4 captures(none) initializes((0, 4)) %2) local_unnamed_addr #1 !kernel_arg_addr_space !38 !kernel_arg_access_qual !39 !kernel_arg_type !40 !kernel_arg_base_type !40 !kernel_arg_type_qual !41 !kernel_arg_name !42 {
  %4 = getelementptr inbounds nuw i8, ptr addrspace(4) %1, i64 4
  %5 = load float, ptr addrspace(4) %4, align 4, !tbaa !15
  store float %5, ptr addrspace(3) %2, align 4, !tbaa !15
  store float %5, ptr addrspace(1) %0, align 4, !tbaa !15
  ret void
}

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) uwtable "amdgpu-flat-work-group-size"="1,256" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-wwm" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) uwtable "amdgpu-flat-work-group-size"="1,256" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-wwm" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable "amdgpu-flat-work-group-size"="1,256" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-wwm" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable "amdgpu-flat-work-group-size"="1,256" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-wwm" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable "amdgpu-flat-work-group-size"="64,64" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-wwm" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable "amdgpu-flat-work-group-size"="64,64" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-wwm" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }

!llvm.module.flags = !{!0, !1, !2}
!opencl.ocl.version = !{!3}
!llvm.ident = !{!4}
!llvm.errno.tbaa = !{!5}

!0 = !{i32 1, !"amdhsa_code_object_version", i32 600}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"uwtable", i32 2}
!3 = !{i32 2, i32 0}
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
!17 = !{}
!18 = !{i32 0, i32 0, i32 0, i32 0, i32 1}
!19 = !{!"none", !"none", !"none", !"none", !"none"}
!20 = !{!"char", !"Params", !"float3", !"half", !"double*"}
!21 = !{!"char", !"Params", !"float __attribute__((ext_vector_type(3)))", !"half", !"double*"}
!22 = !{!"", !"", !"", !"", !""}
!23 = !{!"c", !"p", !"v", !"h", !"o"}
!24 = !{!25, !25, i64 0}
!25 = !{!"double", !8, i64 0}
!26 = !{i32 1, i32 1, i32 0}
!27 = !{!"read_only", !"write_only", !"none"}
!28 = !{!"image2d_t", !"image2d_t", !"sampler_t"}
!29 = !{!"", !"", !""}
!30 = !{!"in", !"out", !"s"}
!31 = !{i32 1, i32 1}
!32 = !{!"read_only", !"none"}
!33 = !{!"int", !"int*"}
!34 = !{!"pipe", !""}
!35 = !{!"p", !"o"}
!36 = !{!7, !7, i64 0}
!37 = !{i32 8, i32 8, i32 1}
!38 = !{i32 1, i32 2, i32 3}
!39 = !{!"none", !"none", !"none"}
!40 = !{!"float*", !"float*", !"float*"}
!41 = !{!"", !"const", !""}
!42 = !{!"g", !"c", !"l"}
