; ModuleID = 'src/omp.c'
source_filename = "src/omp.c"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%struct.ident_t = type { i32, i32, i32, i32, ptr }
%struct.DynamicEnvironmentTy = type { i16 }
%struct.KernelEnvironmentTy = type { %struct.ConfigurationEnvironmentTy, ptr, ptr }
%struct.ConfigurationEnvironmentTy = type { i8, i8, i8, i32, i32, i32, i32, i32 }
%struct.P = type { i8, double }

@counter = protected local_unnamed_addr global i32 0, align 4
@0 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@1 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @0 }, align 8
@__omp_offloading_fe00_98c3d3_axpy_l6_dynamic_environment = weak_odr protected global %struct.DynamicEnvironmentTy zeroinitializer
@__omp_offloading_fe00_98c3d3_axpy_l6_kernel_environment = weak_odr protected constant %struct.KernelEnvironmentTy { %struct.ConfigurationEnvironmentTy { i8 0, i8 0, i8 2, i32 1, i32 128, i32 0, i32 0, i32 0 }, ptr @1, ptr @__omp_offloading_fe00_98c3d3_axpy_l6_dynamic_environment }
@2 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2050, i32 0, i32 22, ptr @0 }, align 8
@3 = private unnamed_addr constant %struct.ident_t { i32 0, i32 514, i32 0, i32 22, ptr @0 }, align 8
@__omp_offloading_fe00_98c3d3_bump_l10_dynamic_environment = weak_odr protected global %struct.DynamicEnvironmentTy zeroinitializer
@__omp_offloading_fe00_98c3d3_bump_l10_kernel_environment = weak_odr protected constant %struct.KernelEnvironmentTy { %struct.ConfigurationEnvironmentTy { i8 0, i8 0, i8 3, i32 1, i32 128, i32 -1, i32 -1, i32 0 }, ptr @1, ptr @__omp_offloading_fe00_98c3d3_bump_l10_dynamic_environment }

; Function Attrs: alwaysinline norecurse nounwind
define weak_odr protected ptx_kernel void @__omp_offloading_fe00_98c3d3_axpy_l6(i64 noundef %0, ptr noundef %1, i64 noundef %2, ptr noundef %3, i64 noundef %4, ptr noundef nonnull align 8 dereferenceable(16) %5, ptr noalias noundef %6) local_unnamed_addr #0 {
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  %11 = alloca i32, align 4
  %12 = alloca %struct.P, align 8
  %13 = alloca [8 x ptr], align 8
  %14 = tail call i32 @__kmpc_target_init(ptr nonnull @__omp_offloading_fe00_98c3d3_axpy_l6_kernel_environment, ptr %6) #2
  %15 = icmp eq i32 %14, -1
  br i1 %15, label %17, label %16

16:                                               ; preds = %7, %67
  ret void

17:                                               ; preds = %7
  %18 = tail call i32 @__kmpc_global_thread_num(ptr nonnull @1) #2
  %19 = and i64 %0, 4294967295
  %20 = and i64 %2, 4294967295
  call void @llvm.lifetime.start.p0(ptr nonnull %13)
  %21 = trunc i64 %0 to i32
  %22 = add nsw i32 %21, -1
  %23 = icmp sgt i32 %21, 0
  br i1 %23, label %24, label %67

24:                                               ; preds = %17
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #7, !noalias !14
  %25 = addrspacecast ptr %8 to ptr addrspace(5)
  store i32 0, ptr addrspace(5) %25, align 4, !tbaa !17, !noalias !14
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #7, !noalias !14
  %26 = addrspacecast ptr %9 to ptr addrspace(5)
  store i32 %22, ptr addrspace(5) %26, align 4, !tbaa !17, !noalias !14
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #7, !noalias !14
  %27 = addrspacecast ptr %10 to ptr addrspace(5)
  store i32 1, ptr addrspace(5) %27, align 4, !tbaa !17, !noalias !14
  call void @llvm.lifetime.start.p0(ptr nonnull %11) #7, !noalias !14
  %28 = addrspacecast ptr %11 to ptr addrspace(5)
  store i32 0, ptr addrspace(5) %28, align 4, !tbaa !17, !noalias !14
  call void @llvm.lifetime.start.p0(ptr nonnull %12) #7, !noalias !14
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull writeonly align 8 dereferenceable(16) %12, ptr noundef nonnull readonly align 8 dereferenceable(16) %5, i64 16, i1 false) #8, !tbaa.struct !18, !noalias !14
  call void @__kmpc_distribute_static_init_4(ptr nonnull @2, i32 %18, i32 91, ptr nonnull %11, ptr nonnull %8, ptr nonnull %9, ptr nonnull %10, i32 1, i32 128) #2, !noalias !14
  %29 = load i32, ptr addrspace(5) %26, align 4, !tbaa !17, !noalias !14
  %30 = call i32 @llvm.smin.i32(i32 %29, i32 %22)
  store i32 %30, ptr addrspace(5) %26, align 4, !tbaa !17, !noalias !14
  %31 = load i32, ptr addrspace(5) %25, align 4, !tbaa !17, !noalias !14
  %32 = icmp slt i32 %31, %21
  br i1 %32, label %33, label %66

33:                                               ; preds = %24
  %34 = addrspacecast ptr %13 to ptr addrspace(5)
  %35 = getelementptr inbounds nuw i8, ptr %13, i64 8
  %36 = addrspacecast ptr %35 to ptr addrspace(5)
  %37 = getelementptr inbounds nuw i8, ptr %13, i64 16
  %38 = inttoptr i64 %19 to ptr
  %39 = addrspacecast ptr %37 to ptr addrspace(5)
  %40 = getelementptr inbounds nuw i8, ptr %13, i64 24
  %41 = addrspacecast ptr %40 to ptr addrspace(5)
  %42 = getelementptr inbounds nuw i8, ptr %13, i64 32
  %43 = inttoptr i64 %20 to ptr
  %44 = addrspacecast ptr %42 to ptr addrspace(5)
  %45 = getelementptr inbounds nuw i8, ptr %13, i64 40
  %46 = addrspacecast ptr %45 to ptr addrspace(5)
  %47 = getelementptr inbounds nuw i8, ptr %13, i64 48
  %48 = inttoptr i64 %4 to ptr
  %49 = addrspacecast ptr %47 to ptr addrspace(5)
  %50 = getelementptr inbounds nuw i8, ptr %13, i64 56
  %51 = addrspacecast ptr %50 to ptr addrspace(5)
  br label %52

52:                                               ; preds = %33, %52
  %53 = phi i32 [ %30, %33 ], [ %64, %52 ]
  %54 = phi i32 [ %31, %33 ], [ %61, %52 ]
  %55 = zext i32 %54 to i64
  %56 = zext i32 %53 to i64
  %57 = inttoptr i64 %55 to ptr
  store ptr %57, ptr addrspace(5) %34, align 8, !tbaa !22, !noalias !14
  %58 = inttoptr i64 %56 to ptr
  store ptr %58, ptr addrspace(5) %36, align 8, !tbaa !22, !noalias !14
  store ptr %38, ptr addrspace(5) %39, align 8, !tbaa !22, !noalias !14
  store ptr %1, ptr addrspace(5) %41, align 8, !tbaa !22, !noalias !14
  store ptr %43, ptr addrspace(5) %44, align 8, !tbaa !22, !noalias !14
  store ptr %3, ptr addrspace(5) %46, align 8, !tbaa !22, !noalias !14
  store ptr %48, ptr addrspace(5) %49, align 8, !tbaa !22, !noalias !14
  store ptr %12, ptr addrspace(5) %51, align 8, !tbaa !22, !noalias !14
  call void @__kmpc_parallel_60(ptr nonnull @1, i32 %18, i32 1, i32 -1, i32 -1, ptr nonnull @__omp_offloading_fe00_98c3d3_axpy_l6_omp_outlined_omp_outlined, ptr null, ptr nonnull %13, i64 8, i32 0) #2, !noalias !14
  %59 = load i32, ptr addrspace(5) %27, align 4, !tbaa !17, !noalias !14
  %60 = load i32, ptr addrspace(5) %25, align 4, !tbaa !17, !noalias !14
  %61 = add nsw i32 %60, %59
  store i32 %61, ptr addrspace(5) %25, align 4, !tbaa !17, !noalias !14
  %62 = load i32, ptr addrspace(5) %26, align 4, !tbaa !17, !noalias !14
  %63 = add nsw i32 %62, %59
  %64 = call i32 @llvm.smin.i32(i32 %63, i32 %22)
  store i32 %64, ptr addrspace(5) %26, align 4, !tbaa !17, !noalias !14
  %65 = icmp slt i32 %61, %21
  br i1 %65, label %52, label %66

66:                                               ; preds = %52, %24
  call void @__kmpc_distribute_static_fini(ptr nonnull @2, i32 %18) #2, !noalias !14
  call void @llvm.lifetime.end.p0(ptr nonnull %12) #2, !noalias !14
  br label %67

67:                                               ; preds = %17, %66
  call void @llvm.lifetime.end.p0(ptr nonnull %11) #2, !noalias !14
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #2, !noalias !14
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #2, !noalias !14
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #2, !noalias !14
  call void @llvm.lifetime.end.p0(ptr nonnull %13)
  call void @__kmpc_target_deinit() #2
  br label %16
}

declare i32 @__kmpc_target_init(ptr, ptr) local_unnamed_addr

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #1

; Function Attrs: nounwind
declare void @__kmpc_distribute_static_init_4(ptr, i32, i32, ptr, ptr, ptr, ptr, i32, i32) local_unnamed_addr #2

; Function Attrs: alwaysinline norecurse nounwind
define internal void @__omp_offloading_fe00_98c3d3_axpy_l6_omp_outlined_omp_outlined(ptr noalias nofree noundef readonly captures(none) %0, ptr noalias nofree readnone captures(none) %1, i64 noundef %2, i64 noundef %3, i64 noundef %4, ptr nofree noundef captures(none) %5, i64 noundef %6, ptr nofree noundef readonly captures(none) %7, i64 noundef %8, ptr nofree noundef nonnull readonly align 8 captures(none) dereferenceable(16) %9) #3 {
  %11 = alloca i32, align 4
  %12 = alloca i32, align 4
  %13 = alloca i32, align 4
  %14 = alloca i32, align 4
  %15 = trunc i64 %4 to i32
  %16 = trunc i64 %6 to i32
  %17 = bitcast i32 %16 to float
  %18 = icmp sgt i32 %15, 0
  br i1 %18, label %19, label %53

19:                                               ; preds = %10
  call void @llvm.lifetime.start.p0(ptr nonnull %11) #2
  %20 = addrspacecast ptr %11 to ptr addrspace(5)
  call void @llvm.lifetime.start.p0(ptr nonnull %12) #2
  %21 = addrspacecast ptr %12 to ptr addrspace(5)
  %22 = trunc i64 %2 to i32
  %23 = trunc i64 %3 to i32
  store i32 %22, ptr addrspace(5) %20, align 4, !tbaa !17
  store i32 %23, ptr addrspace(5) %21, align 4, !tbaa !17
  call void @llvm.lifetime.start.p0(ptr nonnull %13) #2
  %24 = addrspacecast ptr %13 to ptr addrspace(5)
  store i32 1, ptr addrspace(5) %24, align 4, !tbaa !17
  call void @llvm.lifetime.start.p0(ptr nonnull %14) #2
  %25 = addrspacecast ptr %14 to ptr addrspace(5)
  store i32 0, ptr addrspace(5) %25, align 4, !tbaa !17
  %26 = getelementptr inbounds nuw i8, ptr %9, i64 8
  %27 = load double, ptr %26, align 8, !tbaa !20
  %28 = load i32, ptr %0, align 4, !tbaa !17
  call void @__kmpc_for_static_init_4(ptr nonnull @3, i32 %28, i32 33, ptr nonnull %14, ptr nonnull %11, ptr nonnull %12, ptr nonnull %13, i32 1, i32 1) #2
  %29 = load i32, ptr addrspace(5) %20, align 4, !tbaa !17
  %30 = sext i32 %29 to i64
  %31 = icmp ult i64 %3, %30
  br i1 %31, label %52, label %32

32:                                               ; preds = %19
  %33 = bitcast i64 %8 to double
  %34 = load i32, ptr addrspace(5) %24, align 4, !tbaa !17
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
  call void @__kmpc_for_static_fini(ptr nonnull @3, i32 %28) #2
  call void @llvm.lifetime.end.p0(ptr nonnull %14) #2
  call void @llvm.lifetime.end.p0(ptr nonnull %13) #2
  call void @llvm.lifetime.end.p0(ptr nonnull %12) #2
  call void @llvm.lifetime.end.p0(ptr nonnull %11) #2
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

; Function Attrs: alwaysinline mustprogress norecurse nounwind
define weak_odr protected ptx_kernel void @__omp_offloading_fe00_98c3d3_bump_l10(ptr noalias noundef %0) local_unnamed_addr #5 {
  %2 = tail call i32 @__kmpc_target_init(ptr nonnull @__omp_offloading_fe00_98c3d3_bump_l10_kernel_environment, ptr %0) #2
  %3 = tail call i32 @__kmpc_get_hardware_thread_id_in_block()
  %4 = icmp eq i32 %3, 0
  %5 = icmp eq i32 %2, -1
  %6 = select i1 %4, i1 %5, i1 false
  br i1 %6, label %8, label %7

7:                                                ; preds = %8, %1
  ret void

8:                                                ; preds = %1
  %9 = load i32, ptr @counter, align 4, !tbaa !17
  %10 = add nsw i32 %9, 1
  store i32 %10, ptr @counter, align 4, !tbaa !17
  tail call void @__kmpc_target_deinit() #2
  br label %7
}

; Function Attrs: nounwind
declare i32 @__kmpc_get_hardware_thread_id_in_block() local_unnamed_addr #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smin.i32(i32, i32) #6

attributes #0 = { alwaysinline norecurse nounwind "frame-pointer"="all" "kernel" "no-trapping-math"="true" "nvvm.maxntid"="128" "omp_target_thread_limit"="128" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+sm_70" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nounwind }
attributes #3 = { alwaysinline norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+sm_70" }
attributes #4 = { alwaysinline }
attributes #5 = { alwaysinline mustprogress norecurse nounwind "frame-pointer"="all" "kernel" "no-trapping-math"="true" "nvvm.maxntid"="128" "omp_target_thread_limit"="128" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+sm_70" }
attributes #6 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #7 = { nounwind memory(readwrite) }
attributes #8 = { memory(readwrite) }

!omp_offload.info = !{!0, !1, !2}
!llvm.module.flags = !{!3, !4, !5, !6, !7}
!llvm.ident = !{!8}
!llvm.errno.tbaa = !{!9}

!0 = !{i32 0, i32 65024, i32 10011603, !"axpy", i32 6, i32 0, i32 1}
!1 = !{i32 0, i32 65024, i32 10011603, !"bump", i32 10, i32 0, i32 2}
!2 = !{i32 1, !"counter", i32 0, i32 0}
!3 = !{i32 4, !"nvvm-reflect-ftz", i32 0}
!4 = !{i32 7, !"openmp", i32 51}
!5 = !{i32 7, !"openmp-device", i32 51}
!6 = !{i32 8, !"PIC Level", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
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
