; ModuleID = '../producers/src/omp.c'
source_filename = "../producers/src/omp.c"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

%struct.ident_t = type { i32, i32, i32, i32, ptr }
%struct.DynamicEnvironmentTy = type { i16 }
%struct.KernelEnvironmentTy = type { %struct.ConfigurationEnvironmentTy, ptr, ptr }
%struct.ConfigurationEnvironmentTy = type { i8, i8, i8, i32, i32, i32, i32, i32, i32 }
%struct.P = type { i8, double }

@counter = protected local_unnamed_addr addrspace(1) global i32 0, align 4, !dbg !0
@0 = private unnamed_addr addrspace(1) constant [75 x i8] c";../producers/src/omp.c;__omp_offloading_fe00_98c575_axpy_l6_debug__;7;3;;\00", align 1
@1 = private unnamed_addr addrspace(1) constant %struct.ident_t { i32 0, i32 2, i32 0, i32 74, ptr addrspacecast (ptr addrspace(1) @0 to ptr) }, align 8
@__omp_offloading_fe00_98c575_axpy_l6_dynamic_environment = weak_odr protected addrspace(1) global %struct.DynamicEnvironmentTy zeroinitializer
@__omp_offloading_fe00_98c575_axpy_l6_kernel_environment = weak_odr protected addrspace(1) constant %struct.KernelEnvironmentTy { %struct.ConfigurationEnvironmentTy { i8 0, i8 0, i8 2, i32 1, i32 256, i32 0, i32 0, i32 0, i32 0 }, ptr addrspacecast (ptr addrspace(1) @1 to ptr), ptr addrspacecast (ptr addrspace(1) @__omp_offloading_fe00_98c575_axpy_l6_dynamic_environment to ptr) }
@2 = private unnamed_addr addrspace(1) constant [35 x i8] c";../producers/src/omp.c;axpy;6;1;;\00", align 1
@3 = private unnamed_addr addrspace(1) constant %struct.ident_t { i32 0, i32 2050, i32 0, i32 34, ptr addrspacecast (ptr addrspace(1) @2 to ptr) }, align 8
@4 = private unnamed_addr addrspace(1) constant %struct.ident_t { i32 0, i32 514, i32 0, i32 34, ptr addrspacecast (ptr addrspace(1) @2 to ptr) }, align 8
@5 = private unnamed_addr addrspace(1) constant [37 x i8] c";../producers/src/omp.c;axpy;6;103;;\00", align 1
@6 = private unnamed_addr addrspace(1) constant %struct.ident_t { i32 0, i32 514, i32 0, i32 36, ptr addrspacecast (ptr addrspace(1) @5 to ptr) }, align 8
@7 = private unnamed_addr addrspace(1) constant %struct.ident_t { i32 0, i32 2, i32 0, i32 34, ptr addrspacecast (ptr addrspace(1) @2 to ptr) }, align 8
@8 = private unnamed_addr addrspace(1) constant %struct.ident_t { i32 0, i32 2050, i32 0, i32 36, ptr addrspacecast (ptr addrspace(1) @5 to ptr) }, align 8
@9 = private unnamed_addr addrspace(1) constant [77 x i8] c";../producers/src/omp.c;__omp_offloading_fe00_98c575_bump_l10_debug__;11;3;;\00", align 1
@10 = private unnamed_addr addrspace(1) constant %struct.ident_t { i32 0, i32 2, i32 0, i32 76, ptr addrspacecast (ptr addrspace(1) @9 to ptr) }, align 8
@__omp_offloading_fe00_98c575_bump_l10_dynamic_environment = weak_odr protected addrspace(1) global %struct.DynamicEnvironmentTy zeroinitializer
@__omp_offloading_fe00_98c575_bump_l10_kernel_environment = weak_odr protected addrspace(1) constant %struct.KernelEnvironmentTy { %struct.ConfigurationEnvironmentTy { i8 0, i8 0, i8 3, i32 1, i32 256, i32 -1, i32 -1, i32 0, i32 0 }, ptr addrspacecast (ptr addrspace(1) @10 to ptr), ptr addrspacecast (ptr addrspace(1) @__omp_offloading_fe00_98c575_bump_l10_dynamic_environment to ptr) }

; Function Attrs: alwaysinline norecurse nounwind
define weak_odr protected amdgpu_kernel void @__omp_offloading_fe00_98c575_axpy_l6(ptr noalias noundef %0, i64 noundef %1, ptr noundef %2, i64 noundef %3, ptr noundef %4, i64 noundef %5, ptr noundef nonnull align 8 dereferenceable(16) %6) local_unnamed_addr #0 !dbg !21 {
  %8 = addrspacecast ptr %6 to ptr addrspace(1)
  %9 = alloca i32, align 4, addrspace(5)
  %10 = alloca i32, align 4, addrspace(5)
  %11 = alloca i32, align 4, addrspace(5)
  %12 = alloca i32, align 4, addrspace(5)
  %13 = alloca %struct.P, align 8, addrspace(5)
  %14 = alloca [8 x ptr], align 8, addrspace(5)
    #dbg_value(ptr %0, !38, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !45)
  %15 = trunc i64 %1 to i32
    #dbg_value(ptr %2, !40, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !45)
    #dbg_value(ptr %4, !42, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !45)
    #dbg_value(i64 %5, !43, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !45)
    #dbg_value(ptr %6, !44, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !45)
    #dbg_value(ptr %0, !46, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !59)
    #dbg_value(i32 %15, !53, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !59)
    #dbg_value(ptr %2, !54, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !59)
    #dbg_value(i64 %3, !55, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !59)
    #dbg_value(ptr %4, !56, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !59)
    #dbg_value(i64 %5, !57, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !59)
    #dbg_value(ptr %6, !58, !DIExpression(DW_OP_constu, 5, DW_OP_swap, DW_OP_xderef), !59)
  %16 = tail call i32 @__kmpc_target_init(ptr addrspacecast (ptr addrspace(1) @__omp_offloading_fe00_98c575_axpy_l6_kernel_environment to ptr), ptr %0) #9, !dbg !61, !noalias !62
  %17 = icmp eq i32 %16, -1, !dbg !61
  br i1 %17, label %18, label %63, !dbg !61

18:                                               ; preds = %7
  %19 = tail call i32 @__kmpc_global_thread_num(ptr addrspacecast (ptr addrspace(1) @7 to ptr)) #9, !dbg !65, !noalias !62
    #dbg_value(ptr poison, !67, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !83)
    #dbg_value(ptr poison, !76, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !83)
    #dbg_value(ptr %2, !78, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !83)
    #dbg_value(ptr %4, !80, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !83)
    #dbg_value(i64 %5, !81, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !83)
    #dbg_value(ptr %6, !82, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !83)
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %14), !noalias !85
  %20 = addrspacecast ptr addrspace(5) %13 to ptr
  %21 = addrspacecast ptr addrspace(5) %14 to ptr
    #dbg_value(ptr poison, !88, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !108)
    #dbg_value(ptr poison, !93, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !108)
    #dbg_value(i32 %15, !94, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !108)
    #dbg_value(ptr %2, !95, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !108)
    #dbg_value(i64 %3, !96, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !108)
    #dbg_value(ptr %4, !97, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !108)
    #dbg_value(i64 %5, !98, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !108)
    #dbg_value(ptr %6, !99, !DIExpression(DW_OP_constu, 5, DW_OP_swap, DW_OP_xderef), !108)
    #dbg_value(i32 %15, !101, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !108)
  %22 = add nsw i32 %15, -1, !dbg !110
    #dbg_value(i32 %22, !101, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !108)
    #dbg_value(i32 0, !102, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !108)
  %23 = icmp sgt i32 %15, 0, !dbg !111
  br i1 %23, label %24, label %62, !dbg !112

24:                                               ; preds = %18
  %25 = addrspacecast ptr addrspace(5) %12 to ptr
  %26 = addrspacecast ptr addrspace(5) %11 to ptr
  %27 = addrspacecast ptr addrspace(5) %10 to ptr
  %28 = addrspacecast ptr addrspace(5) %9 to ptr
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %9) #10, !dbg !113, !noalias !114
    #dbg_value(i32 0, !103, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !108)
  store i32 0, ptr addrspace(5) %9, align 4, !dbg !118, !tbaa !17, !noalias !114
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %10) #10, !dbg !113, !noalias !114
    #dbg_value(i32 %22, !104, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !108)
  store i32 %22, ptr addrspace(5) %10, align 4, !dbg !119, !tbaa !17, !noalias !114
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %11) #10, !dbg !113, !noalias !114
    #dbg_value(i32 1, !105, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !108)
  store i32 1, ptr addrspace(5) %11, align 4, !dbg !120, !tbaa !17, !noalias !114
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %12) #10, !dbg !113, !noalias !114
    #dbg_value(i32 0, !106, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !108)
  store i32 0, ptr addrspace(5) %12, align 4, !dbg !121, !tbaa !17, !noalias !114
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %13) #10, !dbg !113, !noalias !114
    #dbg_declare(ptr addrspace(5) %13, !107, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !108)
  call void @llvm.memcpy.p5.p1.i64(ptr addrspace(5) noundef align 8 dereferenceable(16) %13, ptr addrspace(1) noundef align 8 dereferenceable(16) %8, i64 16, i1 false), !dbg !122, !tbaa.struct !123, !noalias !127
    #dbg_declare(ptr addrspace(5) poison, !102, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !108)
  %29 = tail call i32 @__kmpc_get_hardware_num_threads_in_block() #9, !dbg !113, !noalias !114
  call void @__kmpc_distribute_static_init_4(ptr addrspacecast (ptr addrspace(1) @3 to ptr), i32 %19, i32 91, ptr %25, ptr %28, ptr %27, ptr %26, i32 1, i32 %29) #9, !dbg !113, !noalias !114
  %30 = load i32, ptr addrspace(5) %10, align 4, !dbg !128, !tbaa !17, !noalias !114
    #dbg_value(i32 %30, !104, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !108)
  %31 = call i32 @llvm.smin.i32(i32 %30, i32 %22), !dbg !129
    #dbg_value(i32 %31, !104, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !108)
    #dbg_value(i32 poison, !103, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !108)
    #dbg_value(i32 poison, !100, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !108)
  store i32 %31, ptr addrspace(5) %10, align 4, !dbg !130, !tbaa !17, !noalias !114
  %32 = load i32, ptr addrspace(5) %9, align 4, !dbg !131, !tbaa !17, !noalias !114
  %33 = icmp slt i32 %32, %15, !dbg !132
  br i1 %33, label %34, label %61, !dbg !133

34:                                               ; preds = %24
  %35 = and i64 %1, 2147483647
  %36 = and i64 %3, 4294967295
  %37 = getelementptr inbounds nuw i8, ptr addrspace(5) %14, i32 8
  %38 = getelementptr inbounds nuw i8, ptr addrspace(5) %14, i32 16
  %39 = inttoptr i64 %35 to ptr
  %40 = getelementptr inbounds nuw i8, ptr addrspace(5) %14, i32 24
  %41 = getelementptr inbounds nuw i8, ptr addrspace(5) %14, i32 32
  %42 = inttoptr i64 %36 to ptr
  %43 = getelementptr inbounds nuw i8, ptr addrspace(5) %14, i32 40
  %44 = getelementptr inbounds nuw i8, ptr addrspace(5) %14, i32 48
  %45 = inttoptr i64 %5 to ptr
  %46 = getelementptr inbounds nuw i8, ptr addrspace(5) %14, i32 56
  br label %47, !dbg !133

47:                                               ; preds = %34, %47
  %48 = phi i32 [ %32, %34 ], [ %56, %47 ]
  %49 = phi i32 [ %31, %34 ], [ %59, %47 ]
    #dbg_value(i32 %48, !103, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !108)
  %50 = zext i32 %48 to i64, !dbg !134
    #dbg_value(i32 %49, !104, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !108)
  %51 = zext i32 %49 to i64, !dbg !134
  %52 = inttoptr i64 %50 to ptr, !dbg !134
  store ptr %52, ptr addrspace(5) %14, align 8, !dbg !134, !tbaa !135, !noalias !114
  %53 = inttoptr i64 %51 to ptr, !dbg !134
  store ptr %53, ptr addrspace(5) %37, align 8, !dbg !134, !tbaa !135, !noalias !114
  store ptr %39, ptr addrspace(5) %38, align 8, !dbg !134, !tbaa !135, !noalias !114
  store ptr %2, ptr addrspace(5) %40, align 8, !dbg !134, !tbaa !135, !noalias !114
  store ptr %42, ptr addrspace(5) %41, align 8, !dbg !134, !tbaa !135, !noalias !114
  store ptr %4, ptr addrspace(5) %43, align 8, !dbg !134, !tbaa !135, !noalias !114
  store ptr %45, ptr addrspace(5) %44, align 8, !dbg !134, !tbaa !135, !noalias !114
  store ptr %20, ptr addrspace(5) %46, align 8, !dbg !134, !tbaa !135, !noalias !114
  call void @__kmpc_parallel_60(ptr addrspacecast (ptr addrspace(1) @7 to ptr), i32 %19, i32 1, i32 -1, i32 -1, ptr nonnull @__omp_offloading_fe00_98c575_axpy_l6_debug___omp_outlined_debug___omp_outlined, ptr null, ptr %21, i64 8, i32 0) #9, !dbg !134, !noalias !114
  %54 = load i32, ptr addrspace(5) %11, align 4, !dbg !128, !tbaa !17, !noalias !114
    #dbg_value(i32 %54, !105, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !108)
    #dbg_value(!DIArgList(i32 %48, i32 %54), !100, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef, DW_OP_stack_value), !108)
  %55 = load i32, ptr addrspace(5) %9, align 4, !dbg !128, !tbaa !17, !noalias !114
    #dbg_value(i32 %55, !103, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !108)
  %56 = add nsw i32 %55, %54, !dbg !138
    #dbg_value(i32 %56, !103, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !108)
  store i32 %56, ptr addrspace(5) %9, align 4, !dbg !139, !tbaa !17, !noalias !114
  %57 = load i32, ptr addrspace(5) %10, align 4, !dbg !128, !tbaa !17, !noalias !114
    #dbg_value(i32 %57, !104, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !108)
  %58 = add nsw i32 %57, %54, !dbg !140
  %59 = call i32 @llvm.smin.i32(i32 %58, i32 %22), !dbg !141
    #dbg_value(i32 %59, !104, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !108)
    #dbg_value(i32 poison, !103, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !108)
    #dbg_value(i32 poison, !100, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !108)
  store i32 %59, ptr addrspace(5) %10, align 4, !dbg !142, !tbaa !17, !noalias !114
    #dbg_value(i32 %56, !100, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !108)
  %60 = icmp slt i32 %56, %15, !dbg !143
  br i1 %60, label %47, label %61, !dbg !144, !llvm.loop !145

61:                                               ; preds = %47, %24
  call void @__kmpc_distribute_static_fini(ptr addrspacecast (ptr addrspace(1) @8 to ptr), i32 %19) #9, !dbg !146, !noalias !114
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %13) #9, !dbg !147, !noalias !114
  br label %62, !dbg !147

62:                                               ; preds = %18, %61
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %12) #9, !dbg !147, !noalias !114
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %11) #9, !dbg !147, !noalias !114
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %10) #9, !dbg !147, !noalias !114
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %9) #9, !dbg !147, !noalias !114
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %14), !dbg !149, !noalias !85
  call void @__kmpc_target_deinit() #9, !dbg !150
  br label %63, !dbg !151

63:                                               ; preds = %7, %62
  ret void, !dbg !152
}

declare i32 @__kmpc_target_init(ptr, ptr) local_unnamed_addr #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p5(ptr addrspace(5) captures(none)) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p5(ptr addrspace(5) captures(none)) #2

; Function Attrs: nounwind
declare i32 @__kmpc_get_hardware_num_threads_in_block() local_unnamed_addr #3

; Function Attrs: nounwind
declare void @__kmpc_distribute_static_init_4(ptr, i32, i32, ptr, ptr, ptr, ptr, i32, i32) local_unnamed_addr #3

; Function Attrs: alwaysinline norecurse nounwind
define internal void @__omp_offloading_fe00_98c575_axpy_l6_debug___omp_outlined_debug___omp_outlined(ptr noalias noundef readonly captures(none) %0, ptr noalias readnone captures(none) %1, i64 noundef %2, i64 noundef %3, i64 noundef %4, ptr noundef captures(none) %5, i64 noundef %6, ptr noundef readonly captures(none) %7, i64 noundef %8, ptr noundef nonnull readonly align 8 captures(none) dereferenceable(16) %9) #4 !dbg !153 {
  %11 = alloca i32, align 4, addrspace(5)
  %12 = alloca i32, align 4, addrspace(5)
  %13 = alloca i32, align 4, addrspace(5)
  %14 = alloca i32, align 4, addrspace(5)
    #dbg_value(ptr %0, !158, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !168)
    #dbg_value(ptr poison, !159, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !168)
    #dbg_value(i64 %2, !160, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !168)
    #dbg_value(i64 %3, !161, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !168)
  %15 = trunc i64 %4 to i32
    #dbg_value(ptr %5, !163, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !168)
  %16 = trunc i64 %6 to i32
  %17 = bitcast i32 %16 to float
    #dbg_value(ptr %7, !165, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !168)
    #dbg_value(i64 %8, !166, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !168)
    #dbg_value(ptr %9, !167, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !168)
  %18 = bitcast i64 %8 to double, !dbg !169
  tail call void @llvm.experimental.noalias.scope.decl(metadata !170), !dbg !169
  tail call void @llvm.experimental.noalias.scope.decl(metadata !173), !dbg !169
    #dbg_value(ptr %0, !175, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !197)
    #dbg_value(ptr poison, !180, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !197)
    #dbg_value(i64 %2, !181, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !197)
    #dbg_value(i64 %3, !182, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !197)
    #dbg_value(i32 %15, !183, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !197)
    #dbg_value(ptr %5, !184, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !197)
    #dbg_value(float %17, !185, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !197)
    #dbg_value(ptr %7, !186, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !197)
    #dbg_value(double %18, !187, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !197)
    #dbg_value(ptr %9, !188, !DIExpression(DW_OP_constu, 5, DW_OP_swap, DW_OP_xderef), !197)
    #dbg_value(i32 %15, !190, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !197)
    #dbg_value(i32 %15, !190, !DIExpression(DW_OP_constu, 1, DW_OP_minus, DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef, DW_OP_stack_value), !197)
    #dbg_value(i32 0, !191, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !197)
  %19 = icmp sgt i32 %15, 0, !dbg !199
  br i1 %19, label %20, label %53, !dbg !200

20:                                               ; preds = %10
    #dbg_value(i32 %15, !190, !DIExpression(DW_OP_constu, 1, DW_OP_minus, DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef, DW_OP_stack_value), !197)
  %21 = addrspacecast ptr addrspace(5) %14 to ptr
  %22 = addrspacecast ptr addrspace(5) %13 to ptr
  %23 = addrspacecast ptr addrspace(5) %12 to ptr
  %24 = addrspacecast ptr addrspace(5) %11 to ptr
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %11) #10, !dbg !201, !noalias !202
    #dbg_value(i32 0, !192, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !197)
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %12) #10, !dbg !201, !noalias !202
    #dbg_value(i32 %15, !193, !DIExpression(DW_OP_constu, 1, DW_OP_minus, DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef, DW_OP_stack_value), !197)
  %25 = trunc i64 %2 to i32, !dbg !201
  %26 = trunc i64 %3 to i32, !dbg !201
    #dbg_value(i32 %25, !192, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !197)
  store i32 %25, ptr addrspace(5) %11, align 4, !dbg !201, !tbaa !17, !noalias !202
    #dbg_value(i32 %26, !193, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !197)
  store i32 %26, ptr addrspace(5) %12, align 4, !dbg !201, !tbaa !17, !noalias !202
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %13) #10, !dbg !201, !noalias !202
    #dbg_value(i32 1, !194, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !197)
  store i32 1, ptr addrspace(5) %13, align 4, !dbg !203, !tbaa !17, !noalias !202
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %14) #10, !dbg !201, !noalias !202
    #dbg_value(i32 0, !195, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !197)
  store i32 0, ptr addrspace(5) %14, align 4, !dbg !204, !tbaa !17, !noalias !202
  %27 = getelementptr inbounds nuw i8, ptr %9, i64 8, !dbg !205
  %28 = load double, ptr %27, align 8, !dbg !205, !tbaa !125, !alias.scope !173, !noalias !170
  %29 = load i32, ptr %0, align 4, !dbg !201, !tbaa !17, !alias.scope !170, !noalias !173
  call void @__kmpc_for_static_init_4(ptr addrspacecast (ptr addrspace(1) @4 to ptr), i32 %29, i32 33, ptr %21, ptr %24, ptr %23, ptr %22, i32 1, i32 1) #9, !dbg !206, !noalias !202
  %30 = load i32, ptr addrspace(5) %11, align 4, !dbg !207, !tbaa !17, !noalias !202
    #dbg_value(i32 %30, !192, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !197)
    #dbg_value(i32 %30, !189, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !197)
  %31 = sext i32 %30 to i64, !dbg !208
  %32 = icmp ult i64 %3, %31, !dbg !209
  br i1 %32, label %52, label %33, !dbg !210

33:                                               ; preds = %20
  %34 = load i32, ptr addrspace(5) %13, align 4, !tbaa !17, !noalias !202
  br label %35, !dbg !210

35:                                               ; preds = %33, %35
  %36 = phi i64 [ %31, %33 ], [ %50, %35 ]
  %37 = trunc nsw i64 %36 to i32
    #dbg_value(i32 %37, !189, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !197)
    #dbg_value(i32 %37, !191, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !197)
  %38 = getelementptr inbounds float, ptr %7, i64 %36, !dbg !211
  %39 = load float, ptr %38, align 4, !dbg !211, !tbaa !212, !noalias !202
  %40 = fmul float %39, %17, !dbg !214
  %41 = fpext float %40 to double, !dbg !215
  %42 = fadd double %18, %41, !dbg !216
  %43 = fadd double %28, %42, !dbg !217
  %44 = getelementptr inbounds float, ptr %5, i64 %36, !dbg !218
  %45 = load float, ptr %44, align 4, !dbg !219, !tbaa !212, !noalias !202
  %46 = fpext float %45 to double, !dbg !219
  %47 = fadd double %43, %46, !dbg !220
  %48 = fptrunc double %47 to float, !dbg !221
  store float %48, ptr %44, align 4, !dbg !222, !tbaa !212, !noalias !202
    #dbg_value(i32 %34, !194, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !197)
  %49 = add nsw i32 %34, %37, !dbg !223
    #dbg_value(i32 %49, !189, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !197)
  %50 = sext i32 %49 to i64, !dbg !208
  %51 = icmp ult i64 %3, %50, !dbg !224
  br i1 %51, label %52, label %35, !dbg !225, !llvm.loop !226

52:                                               ; preds = %35, %20
  call void @__kmpc_for_static_fini(ptr addrspacecast (ptr addrspace(1) @6 to ptr), i32 %29) #9, !dbg !227, !noalias !202
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %14) #9, !dbg !206, !noalias !202
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %13) #9, !dbg !206, !noalias !202
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %12) #9, !dbg !206, !noalias !202
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %11) #9, !dbg !206, !noalias !202
  br label %53, !dbg !206

53:                                               ; preds = %10, %52
  ret void, !dbg !228
}

; Function Attrs: nounwind
declare void @__kmpc_for_static_init_4(ptr, i32, i32, ptr, ptr, ptr, ptr, i32, i32) local_unnamed_addr #3

; Function Attrs: nounwind
declare void @__kmpc_for_static_fini(ptr, i32) local_unnamed_addr #3

; Function Attrs: alwaysinline
declare void @__kmpc_parallel_60(ptr, i32, i32, i32, i32, ptr, ptr, ptr, i64, i32) local_unnamed_addr #5

; Function Attrs: nounwind
declare void @__kmpc_distribute_static_fini(ptr, i32) local_unnamed_addr #3

; Function Attrs: nounwind
declare i32 @__kmpc_global_thread_num(ptr) local_unnamed_addr #3

declare void @__kmpc_target_deinit() local_unnamed_addr #1

; Function Attrs: alwaysinline norecurse nounwind
define weak_odr protected amdgpu_kernel void @__omp_offloading_fe00_98c575_bump_l10(ptr noalias noundef %0) local_unnamed_addr #0 !dbg !229 {
    #dbg_value(ptr %0, !233, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !234)
    #dbg_value(ptr %0, !235, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !238)
  %2 = tail call i32 @__kmpc_target_init(ptr addrspacecast (ptr addrspace(1) @__omp_offloading_fe00_98c575_bump_l10_kernel_environment to ptr), ptr %0) #9, !dbg !240
  %3 = tail call i32 @__kmpc_get_hardware_thread_id_in_block(), !dbg !240
  %4 = icmp eq i32 %3, 0, !dbg !240
  %5 = icmp eq i32 %2, -1
  %6 = select i1 %4, i1 %5, i1 false
  br i1 %6, label %7, label %10

7:                                                ; preds = %1
  %8 = load i32, ptr addrspace(1) @counter, align 4, !dbg !241, !tbaa !17, !noalias !242
  %9 = add nsw i32 %8, 1, !dbg !245
  store i32 %9, ptr addrspace(1) @counter, align 4, !dbg !246, !tbaa !17, !noalias !242
  tail call void @__kmpc_target_deinit() #9, !dbg !240
  br label %10, !dbg !247

10:                                               ; preds = %1, %7
  ret void, !dbg !248
}

; Function Attrs: nounwind
declare i32 @__kmpc_get_hardware_thread_id_in_block() local_unnamed_addr #3

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smin.i32(i32, i32) #6

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #7

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p5.p1.i64(ptr addrspace(5) noalias writeonly captures(none), ptr addrspace(1) noalias readonly captures(none), i64, i1 immarg) #8

attributes #0 = { alwaysinline norecurse nounwind "amdgpu-flat-work-group-size"="1,256" "kernel" "no-trapping-math"="true" "omp_target_thread_limit"="256" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+atomic-fmin-fmax-global-f64,+ci-insts,+cube-insts,+cvt-pknorm-vop2-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+lerp-inst,+mai-insts,+qsad-insts,+s-memrealtime,+s-memtime-inst,+sad-insts,+wavefrontsize64" "uniform-work-group-size"="true" }
attributes #1 = { "uniform-work-group-size"="false" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { nounwind "uniform-work-group-size"="false" }
attributes #4 = { alwaysinline norecurse nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+atomic-fmin-fmax-global-f64,+ci-insts,+cube-insts,+cvt-pknorm-vop2-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+lerp-inst,+mai-insts,+qsad-insts,+s-memrealtime,+s-memtime-inst,+sad-insts,+wavefrontsize64" "uniform-work-group-size"="false" }
attributes #5 = { alwaysinline "uniform-work-group-size"="false" }
attributes #6 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #7 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #8 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #9 = { nounwind }
attributes #10 = { nounwind memory(readwrite) }

!llvm.dbg.cu = !{!2}
!omp_offload.info = !{!6, !7, !8}
!llvm.module.flags = !{!9, !10, !11, !12, !13, !14, !15}
!llvm.ident = !{!16}
!llvm.errno.tbaa = !{!17}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef))
!1 = distinct !DIGlobalVariable(name: "counter", scope: !2, file: !3, line: 3, type: !5, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "../producers/src/omp.c", directory: ".", checksumkind: CSK_MD5, checksum: "63c76d1912e63fde8d138b1f886b53f1")
!4 = !{!0}
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!6 = !{i32 0, i32 65024, i32 10012021, !"axpy", i32 6, i32 0, i32 1}
!7 = !{i32 0, i32 65024, i32 10012021, !"bump", i32 10, i32 0, i32 2}
!8 = !{i32 1, !"counter", i32 0, i32 0}
!9 = !{i32 1, !"amdhsa_code_object_version", i32 600}
!10 = !{i32 7, !"Dwarf Version", i32 5}
!11 = !{i32 2, !"Debug Info Version", i32 3}
!12 = !{i32 1, !"wchar_size", i32 4}
!13 = !{i32 7, !"openmp", i32 51}
!14 = !{i32 7, !"openmp-device", i32 51}
!15 = !{i32 8, !"PIC Level", i32 2}
!16 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!17 = !{!18, !18, i64 0}
!18 = !{!"int", !19, i64 0}
!19 = !{!"omnipotent char", !20, i64 0}
!20 = !{!"Simple C/C++ TBAA"}
!21 = distinct !DISubprogram(name: "__omp_offloading_fe00_98c575_axpy_l6", scope: !3, file: !3, line: 6, type: !22, scopeLine: 6, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !37, keyInstructions: true)
!22 = !DISubroutineType(types: !23)
!23 = !{null, !24, !27, !28, !27, !28, !27, !30}
!24 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !25)
!25 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !26)
!26 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64, dwarfAddressSpace: 1)
!27 = !DIBasicType(name: "unsigned long", size: 64, encoding: DW_ATE_unsigned)
!28 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !29, size: 64, dwarfAddressSpace: 1)
!29 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!30 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !31, size: 64, dwarfAddressSpace: 1)
!31 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "P", file: !3, line: 1, size: 128, elements: !32)
!32 = !{!33, !35}
!33 = !DIDerivedType(tag: DW_TAG_member, name: "tag", scope: !31, file: !3, line: 1, baseType: !34, size: 8)
!34 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!35 = !DIDerivedType(tag: DW_TAG_member, name: "scale", scope: !31, file: !3, line: 1, baseType: !36, size: 64, offset: 64)
!36 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!37 = !{!38, !39, !40, !41, !42, !43, !44}
!38 = !DILocalVariable(name: "dyn_ptr", arg: 1, scope: !21, type: !24, flags: DIFlagArtificial)
!39 = !DILocalVariable(name: "n", arg: 2, scope: !21, type: !27, flags: DIFlagArtificial)
!40 = !DILocalVariable(name: "y", arg: 3, scope: !21, type: !28, flags: DIFlagArtificial)
!41 = !DILocalVariable(name: "a", arg: 4, scope: !21, type: !27, flags: DIFlagArtificial)
!42 = !DILocalVariable(name: "x", arg: 5, scope: !21, type: !28, flags: DIFlagArtificial)
!43 = !DILocalVariable(name: "d", arg: 6, scope: !21, type: !27, flags: DIFlagArtificial)
!44 = !DILocalVariable(name: "p", arg: 7, scope: !21, type: !30, flags: DIFlagArtificial)
!45 = !DILocation(line: 0, scope: !21)
!46 = !DILocalVariable(name: "dyn_ptr", arg: 1, scope: !47, type: !24, flags: DIFlagArtificial)
!47 = distinct !DISubprogram(name: "__omp_offloading_fe00_98c575_axpy_l6_debug__", scope: !3, file: !3, line: 7, type: !48, scopeLine: 7, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !52, keyInstructions: true)
!48 = !DISubroutineType(types: !49)
!49 = !{null, !24, !5, !28, !29, !28, !36, !50}
!50 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !51)
!51 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !31, size: 64, dwarfAddressSpace: 1)
!52 = !{!46, !53, !54, !55, !56, !57, !58}
!53 = !DILocalVariable(name: "n", arg: 2, scope: !47, file: !3, line: 5, type: !5)
!54 = !DILocalVariable(name: "y", arg: 3, scope: !47, file: !3, line: 5, type: !28)
!55 = !DILocalVariable(name: "a", arg: 4, scope: !47, file: !3, line: 5, type: !29)
!56 = !DILocalVariable(name: "x", arg: 5, scope: !47, file: !3, line: 5, type: !28)
!57 = !DILocalVariable(name: "d", arg: 6, scope: !47, file: !3, line: 5, type: !36)
!58 = !DILocalVariable(name: "p", arg: 7, scope: !47, file: !3, line: 5, type: !50)
!59 = !DILocation(line: 0, scope: !47, inlinedAt: !60)
!60 = distinct !DILocation(line: 6, column: 1, scope: !21)
!61 = !DILocation(line: 7, column: 3, scope: !47, inlinedAt: !60)
!62 = !{!63}
!63 = distinct !{!63, !64, !"__omp_offloading_fe00_98c575_axpy_l6_debug__: argument 1"}
!64 = distinct !{!64, !"__omp_offloading_fe00_98c575_axpy_l6_debug__"}
!65 = !DILocation(line: 6, column: 1, scope: !66, inlinedAt: !60)
!66 = distinct !DILexicalBlock(scope: !47, file: !3, line: 6, column: 1)
!67 = !DILocalVariable(name: ".global_tid.", arg: 1, scope: !68, type: !71, flags: DIFlagArtificial)
!68 = distinct !DISubprogram(name: "__omp_offloading_fe00_98c575_axpy_l6_debug___omp_outlined", scope: !3, file: !3, line: 6, type: !69, scopeLine: 6, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !75, keyInstructions: true)
!69 = !DISubroutineType(types: !70)
!70 = !{null, !71, !71, !27, !28, !27, !28, !27, !30}
!71 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !72)
!72 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !73)
!73 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !74, size: 64, dwarfAddressSpace: 1)
!74 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !5)
!75 = !{!67, !76, !77, !78, !79, !80, !81, !82}
!76 = !DILocalVariable(name: ".bound_tid.", arg: 2, scope: !68, type: !71, flags: DIFlagArtificial)
!77 = !DILocalVariable(name: "n", arg: 3, scope: !68, type: !27, flags: DIFlagArtificial)
!78 = !DILocalVariable(name: "y", arg: 4, scope: !68, type: !28, flags: DIFlagArtificial)
!79 = !DILocalVariable(name: "a", arg: 5, scope: !68, type: !27, flags: DIFlagArtificial)
!80 = !DILocalVariable(name: "x", arg: 6, scope: !68, type: !28, flags: DIFlagArtificial)
!81 = !DILocalVariable(name: "d", arg: 7, scope: !68, type: !27, flags: DIFlagArtificial)
!82 = !DILocalVariable(name: "p", arg: 8, scope: !68, type: !30, flags: DIFlagArtificial)
!83 = !DILocation(line: 0, scope: !68, inlinedAt: !84)
!84 = distinct !DILocation(line: 6, column: 1, scope: !66, inlinedAt: !60)
!85 = !{!86}
!86 = distinct !{!86, !87, !"__omp_offloading_fe00_98c575_axpy_l6_debug___omp_outlined: argument 0"}
!87 = distinct !{!87, !"__omp_offloading_fe00_98c575_axpy_l6_debug___omp_outlined"}
!88 = !DILocalVariable(name: ".global_tid.", arg: 1, scope: !89, type: !71, flags: DIFlagArtificial)
!89 = distinct !DISubprogram(name: "__omp_offloading_fe00_98c575_axpy_l6_debug___omp_outlined_debug__", scope: !3, file: !3, line: 7, type: !90, scopeLine: 7, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !92, keyInstructions: true)
!90 = !DISubroutineType(types: !91)
!91 = !{null, !71, !71, !5, !28, !29, !28, !36, !50}
!92 = !{!88, !93, !94, !95, !96, !97, !98, !99, !100, !101, !101, !102, !103, !104, !105, !106, !107, !102}
!93 = !DILocalVariable(name: ".bound_tid.", arg: 2, scope: !89, type: !71, flags: DIFlagArtificial)
!94 = !DILocalVariable(name: "n", arg: 3, scope: !89, file: !3, line: 5, type: !5)
!95 = !DILocalVariable(name: "y", arg: 4, scope: !89, file: !3, line: 5, type: !28)
!96 = !DILocalVariable(name: "a", arg: 5, scope: !89, file: !3, line: 5, type: !29)
!97 = !DILocalVariable(name: "x", arg: 6, scope: !89, file: !3, line: 5, type: !28)
!98 = !DILocalVariable(name: "d", arg: 7, scope: !89, file: !3, line: 5, type: !36)
!99 = !DILocalVariable(name: "p", arg: 8, scope: !89, file: !3, line: 5, type: !50)
!100 = !DILocalVariable(name: ".omp.iv", scope: !89, type: !5, flags: DIFlagArtificial)
!101 = !DILocalVariable(name: ".capture_expr.", scope: !89, type: !5, flags: DIFlagArtificial)
!102 = !DILocalVariable(name: "i", scope: !89, type: !5, flags: DIFlagArtificial)
!103 = !DILocalVariable(name: ".omp.comb.lb", scope: !89, type: !5, flags: DIFlagArtificial)
!104 = !DILocalVariable(name: ".omp.comb.ub", scope: !89, type: !5, flags: DIFlagArtificial)
!105 = !DILocalVariable(name: ".omp.stride", scope: !89, type: !5, flags: DIFlagArtificial)
!106 = !DILocalVariable(name: ".omp.is_last", scope: !89, type: !5, flags: DIFlagArtificial)
!107 = !DILocalVariable(name: "p", scope: !89, type: !31, flags: DIFlagArtificial)
!108 = !DILocation(line: 0, scope: !89, inlinedAt: !109)
!109 = distinct !DILocation(line: 6, column: 1, scope: !68, inlinedAt: !84)
!110 = !DILocation(line: 7, column: 3, scope: !89, inlinedAt: !109, atomGroup: 2, atomRank: 2)
!111 = !DILocation(line: 7, column: 3, scope: !89, inlinedAt: !109, atomGroup: 4, atomRank: 2)
!112 = !DILocation(line: 7, column: 3, scope: !89, inlinedAt: !109, atomGroup: 4, atomRank: 1)
!113 = !DILocation(line: 7, column: 3, scope: !89, inlinedAt: !109)
!114 = !{!115, !117, !86}
!115 = distinct !{!115, !116, !"__omp_offloading_fe00_98c575_axpy_l6_debug___omp_outlined_debug__: argument 0"}
!116 = distinct !{!116, !"__omp_offloading_fe00_98c575_axpy_l6_debug___omp_outlined_debug__"}
!117 = distinct !{!117, !116, !"__omp_offloading_fe00_98c575_axpy_l6_debug___omp_outlined_debug__: argument 1"}
!118 = !DILocation(line: 7, column: 8, scope: !89, inlinedAt: !109, atomGroup: 5, atomRank: 1)
!119 = !DILocation(line: 7, column: 8, scope: !89, inlinedAt: !109, atomGroup: 6, atomRank: 1)
!120 = !DILocation(line: 7, column: 8, scope: !89, inlinedAt: !109, atomGroup: 7, atomRank: 1)
!121 = !DILocation(line: 7, column: 8, scope: !89, inlinedAt: !109, atomGroup: 8, atomRank: 1)
!122 = !DILocation(line: 6, column: 101, scope: !89, inlinedAt: !109, atomGroup: 9, atomRank: 1)
!123 = !{i64 0, i64 1, !124, i64 8, i64 8, !125}
!124 = !{!19, !19, i64 0}
!125 = !{!126, !126, i64 0}
!126 = !{!"double", !19, i64 0}
!127 = !{!115, !86}
!128 = !DILocation(line: 7, column: 8, scope: !89, inlinedAt: !109)
!129 = !DILocation(line: 7, column: 8, scope: !89, inlinedAt: !109, atomGroup: 11, atomRank: 1)
!130 = !DILocation(line: 7, column: 8, scope: !89, inlinedAt: !109, atomGroup: 44, atomRank: 1)
!131 = !DILocation(line: 7, column: 8, scope: !89, inlinedAt: !109, atomGroup: 45, atomRank: 2)
!132 = !DILocation(line: 7, column: 3, scope: !89, inlinedAt: !109, atomGroup: 46, atomRank: 2)
!133 = !DILocation(line: 7, column: 3, scope: !89, inlinedAt: !109, atomGroup: 46, atomRank: 1)
!134 = !DILocation(line: 6, column: 1, scope: !89, inlinedAt: !109)
!135 = !{!136, !136, i64 0}
!136 = !{!"any p2 pointer", !137, i64 0}
!137 = !{!"any pointer", !19, i64 0}
!138 = !DILocation(line: 7, column: 3, scope: !89, inlinedAt: !109, atomGroup: 31, atomRank: 2)
!139 = !DILocation(line: 7, column: 3, scope: !89, inlinedAt: !109, atomGroup: 31, atomRank: 1)
!140 = !DILocation(line: 7, column: 3, scope: !89, inlinedAt: !109, atomGroup: 32, atomRank: 2)
!141 = !DILocation(line: 7, column: 8, scope: !89, inlinedAt: !109, atomGroup: 34, atomRank: 1)
!142 = !DILocation(line: 7, column: 8, scope: !89, inlinedAt: !109, atomGroup: 10, atomRank: 1)
!143 = !DILocation(line: 7, column: 3, scope: !89, inlinedAt: !109, atomGroup: 13, atomRank: 2)
!144 = !DILocation(line: 7, column: 3, scope: !89, inlinedAt: !109, atomGroup: 13, atomRank: 1)
!145 = distinct !{!145, !134, !146}
!146 = !DILocation(line: 6, column: 103, scope: !89, inlinedAt: !109)
!147 = !DILocation(line: 6, column: 103, scope: !148, inlinedAt: !109)
!148 = distinct !DILexicalBlock(scope: !89, file: !3, line: 6, column: 1)
!149 = !DILocation(line: 7, column: 56, scope: !89, inlinedAt: !109, atomGroup: 36, atomRank: 1)
!150 = !DILocation(line: 6, column: 103, scope: !66, inlinedAt: !60)
!151 = !DILocation(line: 7, column: 56, scope: !47, inlinedAt: !60, atomGroup: 38, atomRank: 1)
!152 = !DILocation(line: 6, column: 1, scope: !21, atomGroup: 39, atomRank: 1)
!153 = distinct !DISubprogram(name: "__omp_offloading_fe00_98c575_axpy_l6_debug___omp_outlined_debug___omp_outlined", scope: !3, file: !3, line: 6, type: !154, scopeLine: 6, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !157, keyInstructions: true)
!154 = !DISubroutineType(types: !155)
!155 = !{null, !71, !71, !156, !156, !27, !28, !27, !28, !27, !30}
!156 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !27)
!157 = !{!158, !159, !160, !161, !162, !163, !164, !165, !166, !167}
!158 = !DILocalVariable(name: ".global_tid.", arg: 1, scope: !153, type: !71, flags: DIFlagArtificial)
!159 = !DILocalVariable(name: ".bound_tid.", arg: 2, scope: !153, type: !71, flags: DIFlagArtificial)
!160 = !DILocalVariable(name: ".previous.lb.", arg: 3, scope: !153, type: !156, flags: DIFlagArtificial)
!161 = !DILocalVariable(name: ".previous.ub.", arg: 4, scope: !153, type: !156, flags: DIFlagArtificial)
!162 = !DILocalVariable(name: "n", arg: 5, scope: !153, type: !27, flags: DIFlagArtificial)
!163 = !DILocalVariable(name: "y", arg: 6, scope: !153, type: !28, flags: DIFlagArtificial)
!164 = !DILocalVariable(name: "a", arg: 7, scope: !153, type: !27, flags: DIFlagArtificial)
!165 = !DILocalVariable(name: "x", arg: 8, scope: !153, type: !28, flags: DIFlagArtificial)
!166 = !DILocalVariable(name: "d", arg: 9, scope: !153, type: !27, flags: DIFlagArtificial)
!167 = !DILocalVariable(name: "p", arg: 10, scope: !153, type: !30, flags: DIFlagArtificial)
!168 = !DILocation(line: 0, scope: !153)
!169 = !DILocation(line: 6, column: 1, scope: !153)
!170 = !{!171}
!171 = distinct !{!171, !172, !"__omp_offloading_fe00_98c575_axpy_l6_debug___omp_outlined_debug___omp_outlined_debug__: argument 0"}
!172 = distinct !{!172, !"__omp_offloading_fe00_98c575_axpy_l6_debug___omp_outlined_debug___omp_outlined_debug__"}
!173 = !{!174}
!174 = distinct !{!174, !172, !"__omp_offloading_fe00_98c575_axpy_l6_debug___omp_outlined_debug___omp_outlined_debug__: argument 1"}
!175 = !DILocalVariable(name: ".global_tid.", arg: 1, scope: !176, type: !71, flags: DIFlagArtificial)
!176 = distinct !DISubprogram(name: "__omp_offloading_fe00_98c575_axpy_l6_debug___omp_outlined_debug___omp_outlined_debug__", scope: !3, file: !3, line: 7, type: !177, scopeLine: 7, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !179, keyInstructions: true)
!177 = !DISubroutineType(types: !178)
!178 = !{null, !71, !71, !156, !156, !5, !28, !29, !28, !36, !50}
!179 = !{!175, !180, !181, !182, !183, !184, !185, !186, !187, !188, !189, !190, !190, !191, !192, !193, !194, !195, !196, !191}
!180 = !DILocalVariable(name: ".bound_tid.", arg: 2, scope: !176, type: !71, flags: DIFlagArtificial)
!181 = !DILocalVariable(name: ".previous.lb.", arg: 3, scope: !176, type: !156, flags: DIFlagArtificial)
!182 = !DILocalVariable(name: ".previous.ub.", arg: 4, scope: !176, type: !156, flags: DIFlagArtificial)
!183 = !DILocalVariable(name: "n", arg: 5, scope: !176, file: !3, line: 5, type: !5)
!184 = !DILocalVariable(name: "y", arg: 6, scope: !176, file: !3, line: 5, type: !28)
!185 = !DILocalVariable(name: "a", arg: 7, scope: !176, file: !3, line: 5, type: !29)
!186 = !DILocalVariable(name: "x", arg: 8, scope: !176, file: !3, line: 5, type: !28)
!187 = !DILocalVariable(name: "d", arg: 9, scope: !176, file: !3, line: 5, type: !36)
!188 = !DILocalVariable(name: "p", arg: 10, scope: !176, file: !3, line: 5, type: !50)
!189 = !DILocalVariable(name: ".omp.iv", scope: !176, type: !5, flags: DIFlagArtificial)
!190 = !DILocalVariable(name: ".capture_expr.", scope: !176, type: !5, flags: DIFlagArtificial)
!191 = !DILocalVariable(name: "i", scope: !176, type: !5, flags: DIFlagArtificial)
!192 = !DILocalVariable(name: ".omp.lb", scope: !176, type: !5, flags: DIFlagArtificial)
!193 = !DILocalVariable(name: ".omp.ub", scope: !176, type: !5, flags: DIFlagArtificial)
!194 = !DILocalVariable(name: ".omp.stride", scope: !176, type: !5, flags: DIFlagArtificial)
!195 = !DILocalVariable(name: ".omp.is_last", scope: !176, type: !5, flags: DIFlagArtificial)
!196 = !DILocalVariable(name: "p", scope: !176, type: !31, flags: DIFlagArtificial)
!197 = !DILocation(line: 0, scope: !176, inlinedAt: !198)
!198 = distinct !DILocation(line: 6, column: 1, scope: !153)
!199 = !DILocation(line: 7, column: 3, scope: !176, inlinedAt: !198, atomGroup: 17, atomRank: 2)
!200 = !DILocation(line: 7, column: 3, scope: !176, inlinedAt: !198, atomGroup: 17, atomRank: 1)
!201 = !DILocation(line: 7, column: 3, scope: !176, inlinedAt: !198)
!202 = !{!171, !174}
!203 = !DILocation(line: 7, column: 8, scope: !176, inlinedAt: !198, atomGroup: 20, atomRank: 1)
!204 = !DILocation(line: 7, column: 8, scope: !176, inlinedAt: !198, atomGroup: 21, atomRank: 1)
!205 = !DILocation(line: 6, column: 101, scope: !176, inlinedAt: !198, atomGroup: 22, atomRank: 1)
!206 = !DILocation(line: 6, column: 1, scope: !176, inlinedAt: !198)
!207 = !DILocation(line: 7, column: 8, scope: !176, inlinedAt: !198, atomGroup: 23, atomRank: 2)
!208 = !DILocation(line: 7, column: 8, scope: !176, inlinedAt: !198)
!209 = !DILocation(line: 7, column: 3, scope: !176, inlinedAt: !198, atomGroup: 43, atomRank: 2)
!210 = !DILocation(line: 7, column: 3, scope: !176, inlinedAt: !198, atomGroup: 43, atomRank: 1)
!211 = !DILocation(line: 7, column: 43, scope: !176, inlinedAt: !198)
!212 = !{!213, !213, i64 0}
!213 = !{!"float", !19, i64 0}
!214 = !DILocation(line: 7, column: 41, scope: !176, inlinedAt: !198)
!215 = !DILocation(line: 7, column: 39, scope: !176, inlinedAt: !198)
!216 = !DILocation(line: 7, column: 48, scope: !176, inlinedAt: !198)
!217 = !DILocation(line: 7, column: 52, scope: !176, inlinedAt: !198)
!218 = !DILocation(line: 7, column: 31, scope: !176, inlinedAt: !198)
!219 = !DILocation(line: 7, column: 36, scope: !176, inlinedAt: !198)
!220 = !DILocation(line: 7, column: 36, scope: !176, inlinedAt: !198, atomGroup: 26, atomRank: 3)
!221 = !DILocation(line: 7, column: 36, scope: !176, inlinedAt: !198, atomGroup: 26, atomRank: 2)
!222 = !DILocation(line: 7, column: 36, scope: !176, inlinedAt: !198, atomGroup: 26, atomRank: 1)
!223 = !DILocation(line: 7, column: 3, scope: !176, inlinedAt: !198, atomGroup: 27, atomRank: 2)
!224 = !DILocation(line: 7, column: 3, scope: !176, inlinedAt: !198, atomGroup: 24, atomRank: 2)
!225 = !DILocation(line: 7, column: 3, scope: !176, inlinedAt: !198, atomGroup: 24, atomRank: 1)
!226 = distinct !{!226, !206, !227}
!227 = !DILocation(line: 6, column: 103, scope: !176, inlinedAt: !198)
!228 = !DILocation(line: 6, column: 1, scope: !153, atomGroup: 29, atomRank: 1)
!229 = distinct !DISubprogram(name: "__omp_offloading_fe00_98c575_bump_l10", scope: !3, file: !3, line: 10, type: !230, scopeLine: 10, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !232, keyInstructions: true)
!230 = !DISubroutineType(types: !231)
!231 = !{null, !24}
!232 = !{!233}
!233 = !DILocalVariable(name: "dyn_ptr", arg: 1, scope: !229, type: !24, flags: DIFlagArtificial)
!234 = !DILocation(line: 0, scope: !229)
!235 = !DILocalVariable(name: "dyn_ptr", arg: 1, scope: !236, type: !24, flags: DIFlagArtificial)
!236 = distinct !DISubprogram(name: "__omp_offloading_fe00_98c575_bump_l10_debug__", scope: !3, file: !3, line: 11, type: !230, scopeLine: 11, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !237, keyInstructions: true)
!237 = !{!235}
!238 = !DILocation(line: 0, scope: !236, inlinedAt: !239)
!239 = distinct !DILocation(line: 10, column: 1, scope: !229)
!240 = !DILocation(line: 11, column: 3, scope: !236, inlinedAt: !239)
!241 = !DILocation(line: 11, column: 10, scope: !236, inlinedAt: !239)
!242 = !{!243}
!243 = distinct !{!243, !244, !"__omp_offloading_fe00_98c575_bump_l10_debug__: argument 0"}
!244 = distinct !{!244, !"__omp_offloading_fe00_98c575_bump_l10_debug__"}
!245 = !DILocation(line: 11, column: 10, scope: !236, inlinedAt: !239, atomGroup: 40, atomRank: 2)
!246 = !DILocation(line: 11, column: 10, scope: !236, inlinedAt: !239, atomGroup: 40, atomRank: 1)
!247 = !DILocation(line: 11, column: 10, scope: !236, inlinedAt: !239, atomGroup: 41, atomRank: 1)
!248 = !DILocation(line: 10, column: 1, scope: !229, atomGroup: 42, atomRank: 1)
