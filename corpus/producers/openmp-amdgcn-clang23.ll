; ModuleID = 'src/omp.c'
source_filename = "src/omp.c"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

%struct.ident_t = type { i32, i32, i32, i32, ptr }
%struct.DynamicEnvironmentTy = type { i16 }
%struct.KernelEnvironmentTy = type { %struct.ConfigurationEnvironmentTy, ptr, ptr }
%struct.ConfigurationEnvironmentTy = type { i8, i8, i8, i32, i32, i32, i32, i32 }
%struct.P = type { i8, double }

@counter = protected local_unnamed_addr addrspace(1) global i32 0, align 4
@0 = private unnamed_addr addrspace(1) constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@1 = private unnamed_addr addrspace(1) constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr addrspacecast (ptr addrspace(1) @0 to ptr) }, align 8
@__omp_offloading_fe00_98c3d3_axpy_l6_dynamic_environment = weak_odr protected addrspace(1) global %struct.DynamicEnvironmentTy zeroinitializer
@__omp_offloading_fe00_98c3d3_axpy_l6_kernel_environment = weak_odr protected addrspace(1) constant %struct.KernelEnvironmentTy { %struct.ConfigurationEnvironmentTy { i8 0, i8 0, i8 2, i32 1, i32 256, i32 0, i32 0, i32 0 }, ptr addrspacecast (ptr addrspace(1) @1 to ptr), ptr addrspacecast (ptr addrspace(1) @__omp_offloading_fe00_98c3d3_axpy_l6_dynamic_environment to ptr) }
@2 = private unnamed_addr addrspace(1) constant %struct.ident_t { i32 0, i32 2050, i32 0, i32 22, ptr addrspacecast (ptr addrspace(1) @0 to ptr) }, align 8
@3 = private unnamed_addr addrspace(1) constant %struct.ident_t { i32 0, i32 514, i32 0, i32 22, ptr addrspacecast (ptr addrspace(1) @0 to ptr) }, align 8
@__omp_offloading_fe00_98c3d3_bump_l10_dynamic_environment = weak_odr protected addrspace(1) global %struct.DynamicEnvironmentTy zeroinitializer
@__omp_offloading_fe00_98c3d3_bump_l10_kernel_environment = weak_odr protected addrspace(1) constant %struct.KernelEnvironmentTy { %struct.ConfigurationEnvironmentTy { i8 0, i8 0, i8 3, i32 1, i32 256, i32 -1, i32 -1, i32 0 }, ptr addrspacecast (ptr addrspace(1) @1 to ptr), ptr addrspacecast (ptr addrspace(1) @__omp_offloading_fe00_98c3d3_bump_l10_dynamic_environment to ptr) }

; Function Attrs: alwaysinline norecurse nounwind uwtable
define weak_odr protected amdgpu_kernel void @__omp_offloading_fe00_98c3d3_axpy_l6(i64 noundef %0, ptr noundef %1, i64 noundef %2, ptr noundef %3, i64 noundef %4, ptr noundef nonnull align 8 dereferenceable(16) %5, ptr noalias noundef %6) local_unnamed_addr #0 {
  %8 = addrspacecast ptr %5 to ptr addrspace(1)
  %9 = alloca i32, align 4, addrspace(5)
  %10 = alloca i32, align 4, addrspace(5)
  %11 = alloca i32, align 4, addrspace(5)
  %12 = alloca i32, align 4, addrspace(5)
  %13 = alloca %struct.P, align 8, addrspace(5)
  %14 = alloca [8 x ptr], align 8, addrspace(5)
  %15 = tail call i32 @__kmpc_target_init(ptr addrspacecast (ptr addrspace(1) @__omp_offloading_fe00_98c3d3_axpy_l6_kernel_environment to ptr), ptr %6) #2
  %16 = icmp eq i32 %15, -1
  br i1 %16, label %18, label %17

17:                                               ; preds = %7, %62
  ret void

18:                                               ; preds = %7
  %19 = tail call i32 @__kmpc_global_thread_num(ptr addrspacecast (ptr addrspace(1) @1 to ptr)) #2
  %20 = and i64 %0, 4294967295
  %21 = and i64 %2, 4294967295
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %14)
  %22 = addrspacecast ptr addrspace(5) %13 to ptr
  %23 = addrspacecast ptr addrspace(5) %14 to ptr
  %24 = trunc i64 %0 to i32
  %25 = add nsw i32 %24, -1
  %26 = icmp sgt i32 %24, 0
  br i1 %26, label %27, label %62

27:                                               ; preds = %18
  %28 = addrspacecast ptr addrspace(5) %12 to ptr
  %29 = addrspacecast ptr addrspace(5) %11 to ptr
  %30 = addrspacecast ptr addrspace(5) %10 to ptr
  %31 = addrspacecast ptr addrspace(5) %9 to ptr
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %9) #8, !noalias !14
  store i32 0, ptr addrspace(5) %9, align 4, !tbaa !17, !noalias !14
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %10) #8, !noalias !14
  store i32 %25, ptr addrspace(5) %10, align 4, !tbaa !17, !noalias !14
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %11) #8, !noalias !14
  store i32 1, ptr addrspace(5) %11, align 4, !tbaa !17, !noalias !14
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %12) #8, !noalias !14
  store i32 0, ptr addrspace(5) %12, align 4, !tbaa !17, !noalias !14
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %13) #8, !noalias !14
  call void @llvm.memcpy.p5.p1.i64(ptr addrspace(5) noundef align 8 dereferenceable(16) %13, ptr addrspace(1) noundef align 8 dereferenceable(16) %8, i64 16, i1 false), !tbaa.struct !18, !noalias !14
  call void @__kmpc_distribute_static_init_4(ptr addrspacecast (ptr addrspace(1) @2 to ptr), i32 %19, i32 91, ptr %28, ptr %31, ptr %30, ptr %29, i32 1, i32 256) #2, !noalias !14
  %32 = load i32, ptr addrspace(5) %10, align 4, !tbaa !17, !noalias !14
  %33 = call i32 @llvm.smin.i32(i32 %32, i32 %25)
  store i32 %33, ptr addrspace(5) %10, align 4, !tbaa !17, !noalias !14
  %34 = load i32, ptr addrspace(5) %9, align 4, !tbaa !17, !noalias !14
  %35 = icmp slt i32 %34, %24
  br i1 %35, label %36, label %61

36:                                               ; preds = %27
  %37 = getelementptr inbounds nuw i8, ptr addrspace(5) %14, i32 8
  %38 = getelementptr inbounds nuw i8, ptr addrspace(5) %14, i32 16
  %39 = inttoptr i64 %20 to ptr
  %40 = getelementptr inbounds nuw i8, ptr addrspace(5) %14, i32 24
  %41 = getelementptr inbounds nuw i8, ptr addrspace(5) %14, i32 32
  %42 = inttoptr i64 %21 to ptr
  %43 = getelementptr inbounds nuw i8, ptr addrspace(5) %14, i32 40
  %44 = getelementptr inbounds nuw i8, ptr addrspace(5) %14, i32 48
  %45 = inttoptr i64 %4 to ptr
  %46 = getelementptr inbounds nuw i8, ptr addrspace(5) %14, i32 56
  br label %47

47:                                               ; preds = %36, %47
  %48 = phi i32 [ %34, %36 ], [ %56, %47 ]
  %49 = phi i32 [ %33, %36 ], [ %59, %47 ]
  %50 = zext i32 %48 to i64
  %51 = zext i32 %49 to i64
  %52 = inttoptr i64 %50 to ptr
  store ptr %52, ptr addrspace(5) %14, align 8, !tbaa !22, !noalias !14
  %53 = inttoptr i64 %51 to ptr
  store ptr %53, ptr addrspace(5) %37, align 8, !tbaa !22, !noalias !14
  store ptr %39, ptr addrspace(5) %38, align 8, !tbaa !22, !noalias !14
  store ptr %1, ptr addrspace(5) %40, align 8, !tbaa !22, !noalias !14
  store ptr %42, ptr addrspace(5) %41, align 8, !tbaa !22, !noalias !14
  store ptr %3, ptr addrspace(5) %43, align 8, !tbaa !22, !noalias !14
  store ptr %45, ptr addrspace(5) %44, align 8, !tbaa !22, !noalias !14
  store ptr %22, ptr addrspace(5) %46, align 8, !tbaa !22, !noalias !14
  call void @__kmpc_parallel_60(ptr addrspacecast (ptr addrspace(1) @1 to ptr), i32 %19, i32 1, i32 -1, i32 -1, ptr nonnull @__omp_offloading_fe00_98c3d3_axpy_l6_omp_outlined_omp_outlined, ptr null, ptr %23, i64 8, i32 0) #2, !noalias !14
  %54 = load i32, ptr addrspace(5) %11, align 4, !tbaa !17, !noalias !14
  %55 = load i32, ptr addrspace(5) %9, align 4, !tbaa !17, !noalias !14
  %56 = add nsw i32 %55, %54
  store i32 %56, ptr addrspace(5) %9, align 4, !tbaa !17, !noalias !14
  %57 = load i32, ptr addrspace(5) %10, align 4, !tbaa !17, !noalias !14
  %58 = add nsw i32 %57, %54
  %59 = call i32 @llvm.smin.i32(i32 %58, i32 %25)
  store i32 %59, ptr addrspace(5) %10, align 4, !tbaa !17, !noalias !14
  %60 = icmp slt i32 %56, %24
  br i1 %60, label %47, label %61

61:                                               ; preds = %47, %27
  call void @__kmpc_distribute_static_fini(ptr addrspacecast (ptr addrspace(1) @2 to ptr), i32 %19) #2, !noalias !14
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %13) #2, !noalias !14
  br label %62

62:                                               ; preds = %18, %61
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %12) #2, !noalias !14
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %11) #2, !noalias !14
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %10) #2, !noalias !14
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %9) #2, !noalias !14
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %14)
  call void @__kmpc_target_deinit() #2
  br label %17
}

declare i32 @__kmpc_target_init(ptr, ptr) local_unnamed_addr

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p5(ptr addrspace(5) captures(none)) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p5(ptr addrspace(5) captures(none)) #1

; Function Attrs: nounwind
declare void @__kmpc_distribute_static_init_4(ptr, i32, i32, ptr, ptr, ptr, ptr, i32, i32) local_unnamed_addr #2

; Function Attrs: alwaysinline norecurse nounwind uwtable
define internal void @__omp_offloading_fe00_98c3d3_axpy_l6_omp_outlined_omp_outlined(ptr noalias nofree noundef readonly captures(none) %0, ptr noalias nofree readnone captures(none) %1, i64 noundef %2, i64 noundef %3, i64 noundef %4, ptr nofree noundef captures(none) %5, i64 noundef %6, ptr nofree noundef readonly captures(none) %7, i64 noundef %8, ptr nofree noundef nonnull readonly align 8 captures(none) dereferenceable(16) %9) #3 {
  %11 = alloca i32, align 4, addrspace(5)
  %12 = alloca i32, align 4, addrspace(5)
  %13 = alloca i32, align 4, addrspace(5)
  %14 = alloca i32, align 4, addrspace(5)
  %15 = trunc i64 %4 to i32
  %16 = trunc i64 %6 to i32
  %17 = bitcast i32 %16 to float
  %18 = icmp sgt i32 %15, 0
  br i1 %18, label %19, label %53

19:                                               ; preds = %10
  %20 = addrspacecast ptr addrspace(5) %14 to ptr
  %21 = addrspacecast ptr addrspace(5) %13 to ptr
  %22 = addrspacecast ptr addrspace(5) %12 to ptr
  %23 = addrspacecast ptr addrspace(5) %11 to ptr
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %11) #2
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %12) #2
  %24 = trunc i64 %2 to i32
  %25 = trunc i64 %3 to i32
  store i32 %24, ptr addrspace(5) %11, align 4, !tbaa !17
  store i32 %25, ptr addrspace(5) %12, align 4, !tbaa !17
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %13) #2
  store i32 1, ptr addrspace(5) %13, align 4, !tbaa !17
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %14) #2
  store i32 0, ptr addrspace(5) %14, align 4, !tbaa !17
  %26 = getelementptr inbounds nuw i8, ptr %9, i64 8
  %27 = load double, ptr %26, align 8, !tbaa !20
  %28 = load i32, ptr %0, align 4, !tbaa !17
  call void @__kmpc_for_static_init_4(ptr addrspacecast (ptr addrspace(1) @3 to ptr), i32 %28, i32 33, ptr %20, ptr %23, ptr %22, ptr %21, i32 1, i32 1) #2
  %29 = load i32, ptr addrspace(5) %11, align 4, !tbaa !17
  %30 = sext i32 %29 to i64
  %31 = icmp ult i64 %3, %30
  br i1 %31, label %52, label %32

32:                                               ; preds = %19
  %33 = bitcast i64 %8 to double
  %34 = load i32, ptr addrspace(5) %13, align 4, !tbaa !17
  br label %35

35:                                               ; preds = %32, %35
  %36 = phi i64 [ %30, %32 ], [ %50, %35 ]
  %37 = trunc nsw i64 %36 to i32
  %38 = getelementptr inbounds [4 x i8], ptr %7, i64 %36
  %39 = load float, ptr %38, align 4, !tbaa !25
  %40 = fmul float %39, %17
  %41 = fpext float %40 to double
  %42 = fadd double %33, %41
  %43 = fadd double %27, %42
  %44 = getelementptr inbounds [4 x i8], ptr %5, i64 %36
  %45 = load float, ptr %44, align 4, !tbaa !25
  %46 = fpext float %45 to double
  %47 = fadd double %43, %46
  %48 = fptrunc double %47 to float
  store float %48, ptr %44, align 4, !tbaa !25
  %49 = add nsw i32 %34, %37
  %50 = sext i32 %49 to i64
  %51 = icmp ult i64 %3, %50
  br i1 %51, label %52, label %35

52:                                               ; preds = %35, %19
  call void @__kmpc_for_static_fini(ptr addrspacecast (ptr addrspace(1) @3 to ptr), i32 %28) #2
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %14) #2
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %13) #2
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %12) #2
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %11) #2
  br label %53

53:                                               ; preds = %52, %10
  ret void
}

; Function Attrs: nounwind
declare void @__kmpc_for_static_init_4(ptr, i32, i32, ptr, ptr, ptr, ptr, i32, i32) local_unnamed_addr #2

; Function Attrs: nounwind
declare void @__kmpc_for_static_fini(ptr, i32) local_unnamed_addr #2

; Function Attrs: alwaysinline
declare void @__kmpc_parallel_60(ptr, i32, i32, i32, i32, ptr, ptr, ptr, i64, i32) local_unnamed_addr #4

; Function Attrs: nounwind
declare void @__kmpc_distribute_static_fini(ptr, i32) local_unnamed_addr #2

; Function Attrs: nounwind
declare i32 @__kmpc_global_thread_num(ptr) local_unnamed_addr #2

declare void @__kmpc_target_deinit() local_unnamed_addr

; Function Attrs: alwaysinline mustprogress norecurse nounwind uwtable
define weak_odr protected amdgpu_kernel void @__omp_offloading_fe00_98c3d3_bump_l10(ptr noalias noundef %0) local_unnamed_addr #5 {
  %2 = tail call i32 @__kmpc_target_init(ptr addrspacecast (ptr addrspace(1) @__omp_offloading_fe00_98c3d3_bump_l10_kernel_environment to ptr), ptr %0) #2
  %3 = tail call i32 @__kmpc_get_hardware_thread_id_in_block()
  %4 = icmp eq i32 %3, 0
  %5 = icmp eq i32 %2, -1
  %6 = select i1 %4, i1 %5, i1 false
  br i1 %6, label %8, label %7

7:                                                ; preds = %8, %1
  ret void

8:                                                ; preds = %1
  %9 = load i32, ptr addrspace(1) @counter, align 4, !tbaa !17
  %10 = add nsw i32 %9, 1
  store i32 %10, ptr addrspace(1) @counter, align 4, !tbaa !17
  tail call void @__kmpc_target_deinit() #2
  br label %7
}

; Function Attrs: nounwind
declare i32 @__kmpc_get_hardware_thread_id_in_block() local_unnamed_addr #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smin.i32(i32, i32) #6

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p5.p1.i64(ptr addrspace(5) noalias writeonly captures(none), ptr addrspace(1) noalias readonly captures(none), i64, i1 immarg) #7

attributes #0 = { alwaysinline norecurse nounwind uwtable "amdgpu-flat-work-group-size"="1,256" "kernel" "no-trapping-math"="true" "omp_target_thread_limit"="256" "stack-protector-buffer-size"="8" "target-cpu"="gfx906" "uniform-work-group-size" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nounwind }
attributes #3 = { alwaysinline norecurse nounwind uwtable "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx906" }
attributes #4 = { alwaysinline }
attributes #5 = { alwaysinline mustprogress norecurse nounwind uwtable "amdgpu-flat-work-group-size"="1,256" "kernel" "no-trapping-math"="true" "omp_target_thread_limit"="256" "stack-protector-buffer-size"="8" "target-cpu"="gfx906" "uniform-work-group-size" }
attributes #6 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #7 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #8 = { nounwind memory(readwrite) }

!omp_offload.info = !{!0, !1, !2}
!llvm.module.flags = !{!3, !4, !5, !6, !7}
!llvm.ident = !{!8}
!llvm.errno.tbaa = !{!9}

!0 = !{i32 0, i32 65024, i32 10011603, !"axpy", i32 6, i32 0, i32 1}
!1 = !{i32 0, i32 65024, i32 10011603, !"bump", i32 10, i32 0, i32 2}
!2 = !{i32 1, !"counter", i32 0, i32 0}
!3 = !{i32 1, !"amdhsa_code_object_version", i32 600}
!4 = !{i32 7, !"openmp", i32 51}
!5 = !{i32 7, !"openmp-device", i32 51}
!6 = !{i32 8, !"PIC Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{!"clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e)"}
!9 = !{!10, !11, i64 0}
!10 = !{!"__libc_errno", !11, i64 0}
!11 = !{!"int", !12, i64 0}
!12 = !{!"omnipotent char", !13, i64 0}
!13 = !{!"Simple C/C++ TBAA"}
!14 = !{!15}
!15 = distinct !{!15, !16, !"__omp_offloading_fe00_98c3d3_axpy_l6_omp_outlined: argument 0"}
!16 = distinct !{!16, !"__omp_offloading_fe00_98c3d3_axpy_l6_omp_outlined"}
!17 = !{!11, !11, i64 0}
!18 = !{i64 0, i64 1, !19, i64 8, i64 8, !20}
!19 = !{!12, !12, i64 0}
!20 = !{!21, !21, i64 0}
!21 = !{!"double", !12, i64 0}
!22 = !{!23, !23, i64 0}
!23 = !{!"any p2 pointer", !24, i64 0}
!24 = !{!"any pointer", !12, i64 0}
!25 = !{!26, !26, i64 0}
!26 = !{!"float", !12, i64 0}
