; ModuleID = '../producers/src/omp.c'
source_filename = "../producers/src/omp.c"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

%struct.ident_t = type { i32, i32, i32, i32, ptr }
%struct.DynamicEnvironmentTy = type { i16 }
%struct.KernelEnvironmentTy = type { %struct.ConfigurationEnvironmentTy, ptr, ptr }
%struct.ConfigurationEnvironmentTy = type { i8, i8, i8, i32, i32, i32, i32, i32, i32 }
%struct.P = type { i8, double }

@counter = protected addrspace(1) global i32 0, align 4, !dbg !0
@0 = private unnamed_addr addrspace(1) constant [75 x i8] c";../producers/src/omp.c;__omp_offloading_fe00_98c575_axpy_l6_debug__;7;3;;\00", align 1
@1 = private unnamed_addr addrspace(1) constant %struct.ident_t { i32 0, i32 2, i32 0, i32 74, ptr addrspacecast (ptr addrspace(1) @0 to ptr) }, align 8
@__omp_offloading_fe00_98c575_axpy_l6_dynamic_environment = weak_odr protected addrspace(1) global %struct.DynamicEnvironmentTy zeroinitializer
@__omp_offloading_fe00_98c575_axpy_l6_kernel_environment = weak_odr protected addrspace(1) constant %struct.KernelEnvironmentTy { %struct.ConfigurationEnvironmentTy { i8 0, i8 1, i8 2, i32 1, i32 256, i32 0, i32 0, i32 0, i32 0 }, ptr addrspacecast (ptr addrspace(1) @1 to ptr), ptr addrspacecast (ptr addrspace(1) @__omp_offloading_fe00_98c575_axpy_l6_dynamic_environment to ptr) }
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
@__omp_offloading_fe00_98c575_bump_l10_kernel_environment = weak_odr protected addrspace(1) constant %struct.KernelEnvironmentTy { %struct.ConfigurationEnvironmentTy { i8 1, i8 1, i8 1, i32 1, i32 256, i32 -1, i32 -1, i32 0, i32 0 }, ptr addrspacecast (ptr addrspace(1) @10 to ptr), ptr addrspacecast (ptr addrspace(1) @__omp_offloading_fe00_98c575_bump_l10_dynamic_environment to ptr) }

; Function Attrs: convergent noinline norecurse nounwind optnone
define internal void @__omp_offloading_fe00_98c575_axpy_l6_debug__(ptr noalias noundef %0, i32 noundef %1, ptr noundef %2, float noundef %3, ptr noundef %4, double noundef %5, ptr noalias noundef %6) #0 !dbg !18 {
  %8 = alloca ptr, align 8, addrspace(5)
  %9 = alloca i32, align 4, addrspace(5)
  %10 = alloca ptr, align 8, addrspace(5)
  %11 = alloca float, align 4, addrspace(5)
  %12 = alloca ptr, align 8, addrspace(5)
  %13 = alloca double, align 8, addrspace(5)
  %14 = alloca ptr, align 8, addrspace(5)
  %15 = alloca ptr, align 8, addrspace(5)
  %16 = alloca i64, align 8, addrspace(5)
  %17 = alloca i64, align 8, addrspace(5)
  %18 = alloca i64, align 8, addrspace(5)
  %19 = alloca i32, align 4, addrspace(5)
  %20 = alloca i32, align 4, addrspace(5)
  %21 = addrspacecast ptr addrspace(5) %8 to ptr
  %22 = addrspacecast ptr addrspace(5) %9 to ptr
  %23 = addrspacecast ptr addrspace(5) %10 to ptr
  %24 = addrspacecast ptr addrspace(5) %11 to ptr
  %25 = addrspacecast ptr addrspace(5) %12 to ptr
  %26 = addrspacecast ptr addrspace(5) %13 to ptr
  %27 = addrspacecast ptr addrspace(5) %14 to ptr
  %28 = addrspacecast ptr addrspace(5) %15 to ptr
  %29 = addrspacecast ptr addrspace(5) %16 to ptr
  %30 = addrspacecast ptr addrspace(5) %17 to ptr
  %31 = addrspacecast ptr addrspace(5) %18 to ptr
  %32 = addrspacecast ptr addrspace(5) %19 to ptr
  %33 = addrspacecast ptr addrspace(5) %20 to ptr
  store ptr %0, ptr %21, align 8
    #dbg_declare(ptr addrspace(5) %8, !35, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !36)
  store i32 %1, ptr %22, align 4
    #dbg_declare(ptr addrspace(5) %9, !37, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !38)
  store ptr %2, ptr %23, align 8
    #dbg_declare(ptr addrspace(5) %10, !39, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !40)
  store float %3, ptr %24, align 4
    #dbg_declare(ptr addrspace(5) %11, !41, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !42)
  store ptr %4, ptr %25, align 8
    #dbg_declare(ptr addrspace(5) %12, !43, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !44)
  store double %5, ptr %26, align 8
    #dbg_declare(ptr addrspace(5) %13, !45, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !46)
  store ptr %6, ptr %27, align 8
    #dbg_declare(ptr addrspace(5) %14, !47, !DIExpression(DW_OP_constu, 5, DW_OP_swap, DW_OP_xderef), !48)
  %34 = load ptr, ptr %27, align 8, !dbg !49
  store ptr %34, ptr %28, align 8, !dbg !49
  %35 = load ptr, ptr %28, align 8, !dbg !49, !nonnull !34, !align !50
  %36 = call i32 @__kmpc_target_init(ptr addrspacecast (ptr addrspace(1) @__omp_offloading_fe00_98c575_axpy_l6_kernel_environment to ptr), ptr %0), !dbg !49
  %37 = icmp eq i32 %36, -1, !dbg !49
  br i1 %37, label %38, label %48, !dbg !49

38:                                               ; preds = %7
  %39 = call i32 @__kmpc_global_thread_num(ptr addrspacecast (ptr addrspace(1) @7 to ptr)), !dbg !51
  %40 = load i32, ptr %22, align 4, !dbg !53
  store i32 %40, ptr %29, align 4, !dbg !53
  %41 = load i64, ptr %29, align 8, !dbg !53
  %42 = load ptr, ptr %23, align 8, !dbg !53
  %43 = load float, ptr %24, align 4, !dbg !53
  store float %43, ptr %30, align 4, !dbg !53
  %44 = load i64, ptr %30, align 8, !dbg !53
  %45 = load ptr, ptr %25, align 8, !dbg !53
  %46 = load double, ptr %26, align 8, !dbg !53
  store double %46, ptr %31, align 8, !dbg !53
  %47 = load i64, ptr %31, align 8, !dbg !53
  store i32 0, ptr %32, align 4, !dbg !53
  store i32 %39, ptr %33, align 4, !dbg !53
  call void @__omp_offloading_fe00_98c575_axpy_l6_debug___omp_outlined(ptr %33, ptr %32, i64 %41, ptr %42, i64 %44, ptr %45, i64 %47, ptr %35) #3, !dbg !51
  call void @__kmpc_target_deinit(), !dbg !54
  ret void, !dbg !55

48:                                               ; preds = %7
  ret void, !dbg !49
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind optnone
define weak_odr protected amdgpu_kernel void @__omp_offloading_fe00_98c575_axpy_l6(ptr noalias noundef %0, i64 noundef %1, ptr noundef %2, i64 noundef %3, ptr noundef %4, i64 noundef %5, ptr noundef nonnull align 8 dereferenceable(16) %6) #1 !dbg !56 {
  %8 = alloca ptr, align 8, addrspace(5)
  %9 = alloca i64, align 8, addrspace(5)
  %10 = alloca ptr, align 8, addrspace(5)
  %11 = alloca i64, align 8, addrspace(5)
  %12 = alloca ptr, align 8, addrspace(5)
  %13 = alloca i64, align 8, addrspace(5)
  %14 = alloca ptr, align 8, addrspace(5)
  %15 = addrspacecast ptr addrspace(5) %8 to ptr
  %16 = addrspacecast ptr addrspace(5) %9 to ptr
  %17 = addrspacecast ptr addrspace(5) %10 to ptr
  %18 = addrspacecast ptr addrspace(5) %11 to ptr
  %19 = addrspacecast ptr addrspace(5) %12 to ptr
  %20 = addrspacecast ptr addrspace(5) %13 to ptr
  %21 = addrspacecast ptr addrspace(5) %14 to ptr
  store ptr %0, ptr %15, align 8
    #dbg_declare(ptr addrspace(5) %8, !61, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !62)
  store i64 %1, ptr %16, align 8
    #dbg_declare(ptr addrspace(5) %9, !63, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !62)
  store ptr %2, ptr %17, align 8
    #dbg_declare(ptr addrspace(5) %10, !64, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !62)
  store i64 %3, ptr %18, align 8
    #dbg_declare(ptr addrspace(5) %11, !65, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !62)
  store ptr %4, ptr %19, align 8
    #dbg_declare(ptr addrspace(5) %12, !66, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !62)
  store i64 %5, ptr %20, align 8
    #dbg_declare(ptr addrspace(5) %13, !67, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !62)
  store ptr %6, ptr %21, align 8
    #dbg_declare(ptr addrspace(5) %14, !68, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !62)
  %22 = load ptr, ptr %21, align 8, !dbg !69, !nonnull !34, !align !50
  %23 = load ptr, ptr %15, align 8, !dbg !69
  %24 = load i32, ptr %16, align 4, !dbg !69
  %25 = load ptr, ptr %17, align 8, !dbg !69
  %26 = load float, ptr %18, align 4, !dbg !69
  %27 = load ptr, ptr %19, align 8, !dbg !69
  %28 = load double, ptr %20, align 8, !dbg !69
  %29 = load ptr, ptr %21, align 8, !dbg !69
  call void @__omp_offloading_fe00_98c575_axpy_l6_debug__(ptr %23, i32 %24, ptr %25, float %26, ptr %27, double %28, ptr %29) #3, !dbg !69
  ret void, !dbg !69
}

declare i32 @__kmpc_target_init(ptr, ptr)

; Function Attrs: convergent noinline norecurse nounwind optnone
define internal void @__omp_offloading_fe00_98c575_axpy_l6_debug___omp_outlined_debug__(ptr noalias noundef %0, ptr noalias noundef %1, i32 noundef %2, ptr noundef %3, float noundef %4, ptr noundef %5, double noundef %6, ptr noalias noundef %7) #0 !dbg !70 {
  %9 = alloca ptr, align 8, addrspace(5)
  %10 = alloca ptr, align 8, addrspace(5)
  %11 = alloca i32, align 4, addrspace(5)
  %12 = alloca ptr, align 8, addrspace(5)
  %13 = alloca float, align 4, addrspace(5)
  %14 = alloca ptr, align 8, addrspace(5)
  %15 = alloca double, align 8, addrspace(5)
  %16 = alloca ptr, align 8, addrspace(5)
  %17 = alloca ptr, align 8, addrspace(5)
  %18 = alloca i32, align 4, addrspace(5)
  %19 = alloca i32, align 4, addrspace(5)
  %20 = alloca i32, align 4, addrspace(5)
  %21 = alloca i32, align 4, addrspace(5)
  %22 = alloca i32, align 4, addrspace(5)
  %23 = alloca i32, align 4, addrspace(5)
  %24 = alloca i32, align 4, addrspace(5)
  %25 = alloca i32, align 4, addrspace(5)
  %26 = alloca i32, align 4, addrspace(5)
  %27 = alloca %struct.P, align 8, addrspace(5)
  %28 = alloca i32, align 4, addrspace(5)
  %29 = alloca i64, align 8, addrspace(5)
  %30 = alloca i64, align 8, addrspace(5)
  %31 = alloca i64, align 8, addrspace(5)
  %32 = alloca [8 x ptr], align 8, addrspace(5)
  %33 = addrspacecast ptr addrspace(5) %9 to ptr
  %34 = addrspacecast ptr addrspace(5) %10 to ptr
  %35 = addrspacecast ptr addrspace(5) %11 to ptr
  %36 = addrspacecast ptr addrspace(5) %12 to ptr
  %37 = addrspacecast ptr addrspace(5) %13 to ptr
  %38 = addrspacecast ptr addrspace(5) %14 to ptr
  %39 = addrspacecast ptr addrspace(5) %15 to ptr
  %40 = addrspacecast ptr addrspace(5) %16 to ptr
  %41 = addrspacecast ptr addrspace(5) %17 to ptr
  %42 = addrspacecast ptr addrspace(5) %18 to ptr
  %43 = addrspacecast ptr addrspace(5) %19 to ptr
  %44 = addrspacecast ptr addrspace(5) %20 to ptr
  %45 = addrspacecast ptr addrspace(5) %21 to ptr
  %46 = addrspacecast ptr addrspace(5) %22 to ptr
  %47 = addrspacecast ptr addrspace(5) %23 to ptr
  %48 = addrspacecast ptr addrspace(5) %24 to ptr
  %49 = addrspacecast ptr addrspace(5) %25 to ptr
  %50 = addrspacecast ptr addrspace(5) %26 to ptr
  %51 = addrspacecast ptr addrspace(5) %27 to ptr
  %52 = addrspacecast ptr addrspace(5) %28 to ptr
  %53 = addrspacecast ptr addrspace(5) %29 to ptr
  %54 = addrspacecast ptr addrspace(5) %30 to ptr
  %55 = addrspacecast ptr addrspace(5) %31 to ptr
  %56 = addrspacecast ptr addrspace(5) %32 to ptr
  store ptr %0, ptr %33, align 8
    #dbg_declare(ptr addrspace(5) %9, !77, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !78)
  store ptr %1, ptr %34, align 8
    #dbg_declare(ptr addrspace(5) %10, !79, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !78)
  store i32 %2, ptr %35, align 4
    #dbg_declare(ptr addrspace(5) %11, !80, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !81)
  store ptr %3, ptr %36, align 8
    #dbg_declare(ptr addrspace(5) %12, !82, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !83)
  store float %4, ptr %37, align 4
    #dbg_declare(ptr addrspace(5) %13, !84, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !85)
  store ptr %5, ptr %38, align 8
    #dbg_declare(ptr addrspace(5) %14, !86, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !87)
  store double %6, ptr %39, align 8
    #dbg_declare(ptr addrspace(5) %15, !88, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !89)
  store ptr %7, ptr %40, align 8
    #dbg_declare(ptr addrspace(5) %16, !90, !DIExpression(DW_OP_constu, 5, DW_OP_swap, DW_OP_xderef), !91)
  %57 = load ptr, ptr %40, align 8, !dbg !92
  store ptr %57, ptr %41, align 8, !dbg !92
  %58 = load ptr, ptr %41, align 8, !dbg !92, !nonnull !34, !align !50
    #dbg_declare(ptr addrspace(5) %18, !93, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !78)
    #dbg_declare(ptr addrspace(5) %20, !94, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !78)
  %59 = load i32, ptr %35, align 4, !dbg !95
  store i32 %59, ptr %44, align 4, !dbg !95
    #dbg_declare(ptr addrspace(5) %21, !94, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !78)
  %60 = load i32, ptr %44, align 4, !dbg !95
  %61 = sub nsw i32 %60, 0, !dbg !92
  %62 = sdiv i32 %61, 1, !dbg !92
  %63 = sub nsw i32 %62, 1, !dbg !92
  store i32 %63, ptr %45, align 4, !dbg !92
    #dbg_declare(ptr addrspace(5) %22, !96, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !78)
  store i32 0, ptr %46, align 4, !dbg !97
  %64 = load i32, ptr %44, align 4, !dbg !95
  %65 = icmp slt i32 0, %64, !dbg !92
  br i1 %65, label %66, label %138, !dbg !92

66:                                               ; preds = %8
    #dbg_declare(ptr addrspace(5) %23, !98, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !78)
  store i32 0, ptr %47, align 4, !dbg !99
    #dbg_declare(ptr addrspace(5) %24, !100, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !78)
  %67 = load i32, ptr %45, align 4, !dbg !92
  store i32 %67, ptr %48, align 4, !dbg !99
    #dbg_declare(ptr addrspace(5) %25, !101, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !78)
  store i32 1, ptr %49, align 4, !dbg !99
    #dbg_declare(ptr addrspace(5) %26, !102, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !78)
  store i32 0, ptr %50, align 4, !dbg !99
    #dbg_declare(ptr addrspace(5) %27, !103, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !78)
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %51, ptr align 8 %58, i64 16, i1 false), !dbg !104
    #dbg_declare(ptr addrspace(5) %28, !96, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !78)
  %68 = call i32 @__kmpc_get_hardware_num_threads_in_block(), !dbg !92
  %69 = load ptr, ptr %33, align 8, !dbg !92
  %70 = load i32, ptr %69, align 4, !dbg !92
  call void @__kmpc_distribute_static_init_4(ptr addrspacecast (ptr addrspace(1) @3 to ptr), i32 %70, i32 91, ptr %50, ptr %47, ptr %48, ptr %49, i32 1, i32 %68), !dbg !92
  %71 = load i32, ptr %48, align 4, !dbg !99
  %72 = load i32, ptr %45, align 4, !dbg !92
  %73 = icmp sgt i32 %71, %72, !dbg !99
  br i1 %73, label %74, label %76, !dbg !99

74:                                               ; preds = %66
  %75 = load i32, ptr %45, align 4, !dbg !92
  br label %78, !dbg !99

76:                                               ; preds = %66
  %77 = load i32, ptr %48, align 4, !dbg !99
  br label %78, !dbg !99

78:                                               ; preds = %76, %74
  %79 = phi i32 [ %75, %74 ], [ %77, %76 ], !dbg !99
  store i32 %79, ptr %48, align 4, !dbg !99
  %80 = load i32, ptr %47, align 4, !dbg !99
  store i32 %80, ptr %42, align 4, !dbg !99
  br label %81, !dbg !92

81:                                               ; preds = %131, %78
  %82 = load i32, ptr %42, align 4, !dbg !99
  %83 = load i32, ptr %45, align 4, !dbg !92
  %84 = add nsw i32 %83, 1, !dbg !92
  %85 = icmp slt i32 %82, %84, !dbg !92
  br i1 %85, label %86, label %134, !dbg !92

86:                                               ; preds = %81
  %87 = load i32, ptr %47, align 4, !dbg !105
  %88 = zext i32 %87 to i64, !dbg !105
  %89 = load i32, ptr %48, align 4, !dbg !105
  %90 = zext i32 %89 to i64, !dbg !105
  %91 = load i32, ptr %35, align 4, !dbg !105
  store i32 %91, ptr %53, align 4, !dbg !105
  %92 = load i64, ptr %53, align 8, !dbg !105
  %93 = load ptr, ptr %36, align 8, !dbg !105
  %94 = load float, ptr %37, align 4, !dbg !105
  store float %94, ptr %54, align 4, !dbg !105
  %95 = load i64, ptr %54, align 8, !dbg !105
  %96 = load ptr, ptr %38, align 8, !dbg !105
  %97 = load double, ptr %39, align 8, !dbg !105
  store double %97, ptr %55, align 8, !dbg !105
  %98 = load i64, ptr %55, align 8, !dbg !105
  %99 = getelementptr inbounds [8 x ptr], ptr %56, i64 0, i64 0, !dbg !105
  %100 = inttoptr i64 %88 to ptr, !dbg !105
  store ptr %100, ptr %99, align 8, !dbg !105
  %101 = getelementptr inbounds [8 x ptr], ptr %56, i64 0, i64 1, !dbg !105
  %102 = inttoptr i64 %90 to ptr, !dbg !105
  store ptr %102, ptr %101, align 8, !dbg !105
  %103 = getelementptr inbounds [8 x ptr], ptr %56, i64 0, i64 2, !dbg !105
  %104 = inttoptr i64 %92 to ptr, !dbg !105
  store ptr %104, ptr %103, align 8, !dbg !105
  %105 = getelementptr inbounds [8 x ptr], ptr %56, i64 0, i64 3, !dbg !105
  store ptr %93, ptr %105, align 8, !dbg !105
  %106 = getelementptr inbounds [8 x ptr], ptr %56, i64 0, i64 4, !dbg !105
  %107 = inttoptr i64 %95 to ptr, !dbg !105
  store ptr %107, ptr %106, align 8, !dbg !105
  %108 = getelementptr inbounds [8 x ptr], ptr %56, i64 0, i64 5, !dbg !105
  store ptr %96, ptr %108, align 8, !dbg !105
  %109 = getelementptr inbounds [8 x ptr], ptr %56, i64 0, i64 6, !dbg !105
  %110 = inttoptr i64 %98 to ptr, !dbg !105
  store ptr %110, ptr %109, align 8, !dbg !105
  %111 = getelementptr inbounds [8 x ptr], ptr %56, i64 0, i64 7, !dbg !105
  store ptr %51, ptr %111, align 8, !dbg !105
  %112 = load ptr, ptr %33, align 8, !dbg !105
  %113 = load i32, ptr %112, align 4, !dbg !105
  call void @__kmpc_parallel_60(ptr addrspacecast (ptr addrspace(1) @7 to ptr), i32 %113, i32 1, i32 -1, i32 -1, ptr @__omp_offloading_fe00_98c575_axpy_l6_debug___omp_outlined_debug___omp_outlined, ptr null, ptr %56, i64 8, i32 0), !dbg !105
  br label %114, !dbg !106

114:                                              ; preds = %86
  %115 = load i32, ptr %42, align 4, !dbg !99
  %116 = load i32, ptr %49, align 4, !dbg !99
  %117 = add nsw i32 %115, %116, !dbg !92
  store i32 %117, ptr %42, align 4, !dbg !92
  %118 = load i32, ptr %47, align 4, !dbg !99
  %119 = load i32, ptr %49, align 4, !dbg !99
  %120 = add nsw i32 %118, %119, !dbg !92
  store i32 %120, ptr %47, align 4, !dbg !92
  %121 = load i32, ptr %48, align 4, !dbg !99
  %122 = load i32, ptr %49, align 4, !dbg !99
  %123 = add nsw i32 %121, %122, !dbg !92
  store i32 %123, ptr %48, align 4, !dbg !92
  %124 = load i32, ptr %48, align 4, !dbg !99
  %125 = load i32, ptr %45, align 4, !dbg !92
  %126 = icmp sgt i32 %124, %125, !dbg !99
  br i1 %126, label %127, label %129, !dbg !99

127:                                              ; preds = %114
  %128 = load i32, ptr %45, align 4, !dbg !92
  br label %131, !dbg !99

129:                                              ; preds = %114
  %130 = load i32, ptr %48, align 4, !dbg !99
  br label %131, !dbg !99

131:                                              ; preds = %129, %127
  %132 = phi i32 [ %128, %127 ], [ %130, %129 ], !dbg !99
  store i32 %132, ptr %48, align 4, !dbg !99
  %133 = load i32, ptr %47, align 4, !dbg !99
  store i32 %133, ptr %42, align 4, !dbg !99
  br label %81, !dbg !106, !llvm.loop !108

134:                                              ; preds = %81
  br label %135, !dbg !106

135:                                              ; preds = %134
  %136 = load ptr, ptr %33, align 8, !dbg !106
  %137 = load i32, ptr %136, align 4, !dbg !106
  call void @__kmpc_distribute_static_fini(ptr addrspacecast (ptr addrspace(1) @8 to ptr), i32 %137), !dbg !109
  br label %138, !dbg !106

138:                                              ; preds = %135, %8
  ret void, !dbg !110
}

; Function Attrs: convergent noinline norecurse nounwind optnone
define internal void @__omp_offloading_fe00_98c575_axpy_l6_debug___omp_outlined(ptr noalias noundef %0, ptr noalias noundef %1, i64 noundef %2, ptr noundef %3, i64 noundef %4, ptr noundef %5, i64 noundef %6, ptr noundef nonnull align 8 dereferenceable(16) %7) #0 !dbg !111 {
  %9 = alloca ptr, align 8, addrspace(5)
  %10 = alloca ptr, align 8, addrspace(5)
  %11 = alloca i64, align 8, addrspace(5)
  %12 = alloca ptr, align 8, addrspace(5)
  %13 = alloca i64, align 8, addrspace(5)
  %14 = alloca ptr, align 8, addrspace(5)
  %15 = alloca i64, align 8, addrspace(5)
  %16 = alloca ptr, align 8, addrspace(5)
  %17 = addrspacecast ptr addrspace(5) %9 to ptr
  %18 = addrspacecast ptr addrspace(5) %10 to ptr
  %19 = addrspacecast ptr addrspace(5) %11 to ptr
  %20 = addrspacecast ptr addrspace(5) %12 to ptr
  %21 = addrspacecast ptr addrspace(5) %13 to ptr
  %22 = addrspacecast ptr addrspace(5) %14 to ptr
  %23 = addrspacecast ptr addrspace(5) %15 to ptr
  %24 = addrspacecast ptr addrspace(5) %16 to ptr
  store ptr %0, ptr %17, align 8
    #dbg_declare(ptr addrspace(5) %9, !114, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !115)
  store ptr %1, ptr %18, align 8
    #dbg_declare(ptr addrspace(5) %10, !116, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !115)
  store i64 %2, ptr %19, align 8
    #dbg_declare(ptr addrspace(5) %11, !117, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !115)
  store ptr %3, ptr %20, align 8
    #dbg_declare(ptr addrspace(5) %12, !118, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !115)
  store i64 %4, ptr %21, align 8
    #dbg_declare(ptr addrspace(5) %13, !119, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !115)
  store ptr %5, ptr %22, align 8
    #dbg_declare(ptr addrspace(5) %14, !120, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !115)
  store i64 %6, ptr %23, align 8
    #dbg_declare(ptr addrspace(5) %15, !121, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !115)
  store ptr %7, ptr %24, align 8
    #dbg_declare(ptr addrspace(5) %16, !122, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !115)
  %25 = load ptr, ptr %24, align 8, !dbg !123, !nonnull !34, !align !50
  %26 = load ptr, ptr %17, align 8, !dbg !123
  %27 = load ptr, ptr %18, align 8, !dbg !123
  %28 = load i32, ptr %19, align 4, !dbg !123
  %29 = load ptr, ptr %20, align 8, !dbg !123
  %30 = load float, ptr %21, align 4, !dbg !123
  %31 = load ptr, ptr %22, align 8, !dbg !123
  %32 = load double, ptr %23, align 8, !dbg !123
  %33 = load ptr, ptr %24, align 8, !dbg !123
  call void @__omp_offloading_fe00_98c575_axpy_l6_debug___omp_outlined_debug__(ptr %26, ptr %27, i32 %28, ptr %29, float %30, ptr %31, double %32, ptr %33) #3, !dbg !123
  ret void, !dbg !123
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #2

declare i32 @__kmpc_get_hardware_num_threads_in_block()

; Function Attrs: nounwind
declare void @__kmpc_distribute_static_init_4(ptr, i32, i32, ptr, ptr, ptr, ptr, i32, i32) #3

; Function Attrs: convergent noinline norecurse nounwind optnone
define internal void @__omp_offloading_fe00_98c575_axpy_l6_debug___omp_outlined_debug___omp_outlined_debug__(ptr noalias noundef %0, ptr noalias noundef %1, i64 noundef %2, i64 noundef %3, i32 noundef %4, ptr noundef %5, float noundef %6, ptr noundef %7, double noundef %8, ptr noalias noundef %9) #0 !dbg !124 {
  %11 = alloca ptr, align 8, addrspace(5)
  %12 = alloca ptr, align 8, addrspace(5)
  %13 = alloca i64, align 8, addrspace(5)
  %14 = alloca i64, align 8, addrspace(5)
  %15 = alloca i32, align 4, addrspace(5)
  %16 = alloca ptr, align 8, addrspace(5)
  %17 = alloca float, align 4, addrspace(5)
  %18 = alloca ptr, align 8, addrspace(5)
  %19 = alloca double, align 8, addrspace(5)
  %20 = alloca ptr, align 8, addrspace(5)
  %21 = alloca ptr, align 8, addrspace(5)
  %22 = alloca i32, align 4, addrspace(5)
  %23 = alloca i32, align 4, addrspace(5)
  %24 = alloca i32, align 4, addrspace(5)
  %25 = alloca i32, align 4, addrspace(5)
  %26 = alloca i32, align 4, addrspace(5)
  %27 = alloca i32, align 4, addrspace(5)
  %28 = alloca i32, align 4, addrspace(5)
  %29 = alloca i32, align 4, addrspace(5)
  %30 = alloca i32, align 4, addrspace(5)
  %31 = alloca %struct.P, align 8, addrspace(5)
  %32 = alloca i32, align 4, addrspace(5)
  %33 = addrspacecast ptr addrspace(5) %11 to ptr
  %34 = addrspacecast ptr addrspace(5) %12 to ptr
  %35 = addrspacecast ptr addrspace(5) %13 to ptr
  %36 = addrspacecast ptr addrspace(5) %14 to ptr
  %37 = addrspacecast ptr addrspace(5) %15 to ptr
  %38 = addrspacecast ptr addrspace(5) %16 to ptr
  %39 = addrspacecast ptr addrspace(5) %17 to ptr
  %40 = addrspacecast ptr addrspace(5) %18 to ptr
  %41 = addrspacecast ptr addrspace(5) %19 to ptr
  %42 = addrspacecast ptr addrspace(5) %20 to ptr
  %43 = addrspacecast ptr addrspace(5) %21 to ptr
  %44 = addrspacecast ptr addrspace(5) %22 to ptr
  %45 = addrspacecast ptr addrspace(5) %23 to ptr
  %46 = addrspacecast ptr addrspace(5) %24 to ptr
  %47 = addrspacecast ptr addrspace(5) %25 to ptr
  %48 = addrspacecast ptr addrspace(5) %26 to ptr
  %49 = addrspacecast ptr addrspace(5) %27 to ptr
  %50 = addrspacecast ptr addrspace(5) %28 to ptr
  %51 = addrspacecast ptr addrspace(5) %29 to ptr
  %52 = addrspacecast ptr addrspace(5) %30 to ptr
  %53 = addrspacecast ptr addrspace(5) %31 to ptr
  %54 = addrspacecast ptr addrspace(5) %32 to ptr
  store ptr %0, ptr %33, align 8
    #dbg_declare(ptr addrspace(5) %11, !128, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !129)
  store ptr %1, ptr %34, align 8
    #dbg_declare(ptr addrspace(5) %12, !130, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !129)
  store i64 %2, ptr %35, align 8
    #dbg_declare(ptr addrspace(5) %13, !131, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !129)
  store i64 %3, ptr %36, align 8
    #dbg_declare(ptr addrspace(5) %14, !132, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !129)
  store i32 %4, ptr %37, align 4
    #dbg_declare(ptr addrspace(5) %15, !133, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !134)
  store ptr %5, ptr %38, align 8
    #dbg_declare(ptr addrspace(5) %16, !135, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !136)
  store float %6, ptr %39, align 4
    #dbg_declare(ptr addrspace(5) %17, !137, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !138)
  store ptr %7, ptr %40, align 8
    #dbg_declare(ptr addrspace(5) %18, !139, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !140)
  store double %8, ptr %41, align 8
    #dbg_declare(ptr addrspace(5) %19, !141, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !142)
  store ptr %9, ptr %42, align 8
    #dbg_declare(ptr addrspace(5) %20, !143, !DIExpression(DW_OP_constu, 5, DW_OP_swap, DW_OP_xderef), !144)
  %55 = load ptr, ptr %42, align 8, !dbg !145
  store ptr %55, ptr %43, align 8, !dbg !145
  %56 = load ptr, ptr %43, align 8, !dbg !145, !nonnull !34, !align !50
    #dbg_declare(ptr addrspace(5) %22, !146, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !129)
    #dbg_declare(ptr addrspace(5) %24, !147, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !129)
  %57 = load i32, ptr %37, align 4, !dbg !148
  store i32 %57, ptr %46, align 4, !dbg !148
    #dbg_declare(ptr addrspace(5) %25, !147, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !129)
  %58 = load i32, ptr %46, align 4, !dbg !148
  %59 = sub nsw i32 %58, 0, !dbg !145
  %60 = sdiv i32 %59, 1, !dbg !145
  %61 = sub nsw i32 %60, 1, !dbg !145
  store i32 %61, ptr %47, align 4, !dbg !145
    #dbg_declare(ptr addrspace(5) %26, !149, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !129)
  store i32 0, ptr %48, align 4, !dbg !150
  %62 = load i32, ptr %46, align 4, !dbg !148
  %63 = icmp slt i32 0, %62, !dbg !145
  br i1 %63, label %64, label %112, !dbg !145

64:                                               ; preds = %10
    #dbg_declare(ptr addrspace(5) %27, !151, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !129)
  store i32 0, ptr %49, align 4, !dbg !152
    #dbg_declare(ptr addrspace(5) %28, !153, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !129)
  %65 = load i32, ptr %47, align 4, !dbg !145
  store i32 %65, ptr %50, align 4, !dbg !152
  %66 = load i64, ptr %35, align 8, !dbg !145
  %67 = trunc i64 %66 to i32, !dbg !145
  %68 = load i64, ptr %36, align 8, !dbg !145
  %69 = trunc i64 %68 to i32, !dbg !145
  store i32 %67, ptr %49, align 4, !dbg !145
  store i32 %69, ptr %50, align 4, !dbg !145
    #dbg_declare(ptr addrspace(5) %29, !154, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !129)
  store i32 1, ptr %51, align 4, !dbg !152
    #dbg_declare(ptr addrspace(5) %30, !155, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !129)
  store i32 0, ptr %52, align 4, !dbg !152
    #dbg_declare(ptr addrspace(5) %31, !156, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !129)
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %53, ptr align 8 %56, i64 16, i1 false), !dbg !157
    #dbg_declare(ptr addrspace(5) %32, !149, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !129)
  %70 = load ptr, ptr %33, align 8, !dbg !145
  %71 = load i32, ptr %70, align 4, !dbg !145
  call void @__kmpc_for_static_init_4(ptr addrspacecast (ptr addrspace(1) @4 to ptr), i32 %71, i32 33, ptr %52, ptr %49, ptr %50, ptr %51, i32 1, i32 1), !dbg !158
  %72 = load i32, ptr %49, align 4, !dbg !152
  store i32 %72, ptr %44, align 4, !dbg !152
  br label %73, !dbg !145

73:                                               ; preds = %104, %64
  %74 = load i32, ptr %44, align 4, !dbg !152
  %75 = sext i32 %74 to i64, !dbg !152
  %76 = load i64, ptr %36, align 8, !dbg !152
  %77 = icmp ule i64 %75, %76, !dbg !145
  br i1 %77, label %78, label %108, !dbg !145

78:                                               ; preds = %73
  %79 = load i32, ptr %44, align 4, !dbg !152
  %80 = mul nsw i32 %79, 1, !dbg !150
  %81 = add nsw i32 0, %80, !dbg !150
  store i32 %81, ptr %54, align 4, !dbg !150
  %82 = load float, ptr %39, align 4, !dbg !159
  %83 = load ptr, ptr %40, align 8, !dbg !160
  %84 = load i32, ptr %54, align 4, !dbg !161
  %85 = sext i32 %84 to i64, !dbg !160
  %86 = getelementptr inbounds float, ptr %83, i64 %85, !dbg !160
  %87 = load float, ptr %86, align 4, !dbg !160
  %88 = fmul float %82, %87, !dbg !162
  %89 = fpext float %88 to double, !dbg !159
  %90 = load double, ptr %41, align 8, !dbg !163
  %91 = fadd double %89, %90, !dbg !164
  %92 = getelementptr inbounds nuw %struct.P, ptr %53, i32 0, i32 1, !dbg !165
  %93 = load double, ptr %92, align 8, !dbg !165
  %94 = fadd double %91, %93, !dbg !166
  %95 = load ptr, ptr %38, align 8, !dbg !167
  %96 = load i32, ptr %54, align 4, !dbg !168
  %97 = sext i32 %96 to i64, !dbg !167
  %98 = getelementptr inbounds float, ptr %95, i64 %97, !dbg !167
  %99 = load float, ptr %98, align 4, !dbg !169
  %100 = fpext float %99 to double, !dbg !169
  %101 = fadd double %100, %94, !dbg !169
  %102 = fptrunc double %101 to float, !dbg !169
  store float %102, ptr %98, align 4, !dbg !169
  br label %103, !dbg !167

103:                                              ; preds = %78
  br label %104, !dbg !158

104:                                              ; preds = %103
  %105 = load i32, ptr %44, align 4, !dbg !152
  %106 = load i32, ptr %51, align 4, !dbg !152
  %107 = add nsw i32 %105, %106, !dbg !145
  store i32 %107, ptr %44, align 4, !dbg !145
  br label %73, !dbg !158, !llvm.loop !170

108:                                              ; preds = %73
  br label %109, !dbg !158

109:                                              ; preds = %108
  %110 = load ptr, ptr %33, align 8, !dbg !158
  %111 = load i32, ptr %110, align 4, !dbg !158
  call void @__kmpc_for_static_fini(ptr addrspacecast (ptr addrspace(1) @6 to ptr), i32 %111), !dbg !171
  br label %112, !dbg !158

112:                                              ; preds = %109, %10
  ret void, !dbg !165
}

; Function Attrs: convergent noinline norecurse nounwind optnone
define internal void @__omp_offloading_fe00_98c575_axpy_l6_debug___omp_outlined_debug___omp_outlined(ptr noalias noundef %0, ptr noalias noundef %1, i64 noundef %2, i64 noundef %3, i64 noundef %4, ptr noundef %5, i64 noundef %6, ptr noundef %7, i64 noundef %8, ptr noundef nonnull align 8 dereferenceable(16) %9) #0 !dbg !172 {
  %11 = alloca ptr, align 8, addrspace(5)
  %12 = alloca ptr, align 8, addrspace(5)
  %13 = alloca i64, align 8, addrspace(5)
  %14 = alloca i64, align 8, addrspace(5)
  %15 = alloca i64, align 8, addrspace(5)
  %16 = alloca ptr, align 8, addrspace(5)
  %17 = alloca i64, align 8, addrspace(5)
  %18 = alloca ptr, align 8, addrspace(5)
  %19 = alloca i64, align 8, addrspace(5)
  %20 = alloca ptr, align 8, addrspace(5)
  %21 = addrspacecast ptr addrspace(5) %11 to ptr
  %22 = addrspacecast ptr addrspace(5) %12 to ptr
  %23 = addrspacecast ptr addrspace(5) %13 to ptr
  %24 = addrspacecast ptr addrspace(5) %14 to ptr
  %25 = addrspacecast ptr addrspace(5) %15 to ptr
  %26 = addrspacecast ptr addrspace(5) %16 to ptr
  %27 = addrspacecast ptr addrspace(5) %17 to ptr
  %28 = addrspacecast ptr addrspace(5) %18 to ptr
  %29 = addrspacecast ptr addrspace(5) %19 to ptr
  %30 = addrspacecast ptr addrspace(5) %20 to ptr
  store ptr %0, ptr %21, align 8
    #dbg_declare(ptr addrspace(5) %11, !175, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !176)
  store ptr %1, ptr %22, align 8
    #dbg_declare(ptr addrspace(5) %12, !177, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !176)
  store i64 %2, ptr %23, align 8
    #dbg_declare(ptr addrspace(5) %13, !178, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !176)
  store i64 %3, ptr %24, align 8
    #dbg_declare(ptr addrspace(5) %14, !179, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !176)
  store i64 %4, ptr %25, align 8
    #dbg_declare(ptr addrspace(5) %15, !180, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !176)
  store ptr %5, ptr %26, align 8
    #dbg_declare(ptr addrspace(5) %16, !181, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !176)
  store i64 %6, ptr %27, align 8
    #dbg_declare(ptr addrspace(5) %17, !182, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !176)
  store ptr %7, ptr %28, align 8
    #dbg_declare(ptr addrspace(5) %18, !183, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !176)
  store i64 %8, ptr %29, align 8
    #dbg_declare(ptr addrspace(5) %19, !184, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !176)
  store ptr %9, ptr %30, align 8
    #dbg_declare(ptr addrspace(5) %20, !185, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !176)
  %31 = load ptr, ptr %30, align 8, !dbg !186, !nonnull !34, !align !50
  %32 = load ptr, ptr %21, align 8, !dbg !186
  %33 = load ptr, ptr %22, align 8, !dbg !186
  %34 = load i64, ptr %23, align 8, !dbg !186
  %35 = load i64, ptr %24, align 8, !dbg !186
  %36 = load i32, ptr %25, align 4, !dbg !186
  %37 = load ptr, ptr %26, align 8, !dbg !186
  %38 = load float, ptr %27, align 4, !dbg !186
  %39 = load ptr, ptr %28, align 8, !dbg !186
  %40 = load double, ptr %29, align 8, !dbg !186
  %41 = load ptr, ptr %30, align 8, !dbg !186
  call void @__omp_offloading_fe00_98c575_axpy_l6_debug___omp_outlined_debug___omp_outlined_debug__(ptr %32, ptr %33, i64 %34, i64 %35, i32 %36, ptr %37, float %38, ptr %39, double %40, ptr %41) #3, !dbg !186
  ret void, !dbg !186
}

; Function Attrs: nounwind
declare void @__kmpc_for_static_init_4(ptr, i32, i32, ptr, ptr, ptr, ptr, i32, i32) #3

; Function Attrs: nounwind
declare void @__kmpc_for_static_fini(ptr, i32) #3

; Function Attrs: alwaysinline
declare void @__kmpc_parallel_60(ptr, i32, i32, i32, i32, ptr, ptr, ptr, i64, i32) #4

; Function Attrs: nounwind
declare void @__kmpc_distribute_static_fini(ptr, i32) #3

; Function Attrs: nounwind
declare i32 @__kmpc_global_thread_num(ptr) #3

declare void @__kmpc_target_deinit()

; Function Attrs: convergent noinline norecurse nounwind optnone
define internal void @__omp_offloading_fe00_98c575_bump_l10_debug__(ptr noalias noundef %0) #0 !dbg !187 {
  %2 = alloca ptr, align 8, addrspace(5)
  %3 = addrspacecast ptr addrspace(5) %2 to ptr
  store ptr %0, ptr %3, align 8
    #dbg_declare(ptr addrspace(5) %2, !190, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !191)
  %4 = call i32 @__kmpc_target_init(ptr addrspacecast (ptr addrspace(1) @__omp_offloading_fe00_98c575_bump_l10_kernel_environment to ptr), ptr %0), !dbg !192
  %5 = icmp eq i32 %4, -1, !dbg !192
  br i1 %5, label %6, label %9, !dbg !192

6:                                                ; preds = %1
  %7 = load i32, ptr addrspacecast (ptr addrspace(1) @counter to ptr), align 4, !dbg !193
  %8 = add nsw i32 %7, 1, !dbg !193
  store i32 %8, ptr addrspacecast (ptr addrspace(1) @counter to ptr), align 4, !dbg !193
  call void @__kmpc_target_deinit(), !dbg !192
  ret void, !dbg !193

9:                                                ; preds = %1
  ret void, !dbg !192
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind optnone
define weak_odr protected amdgpu_kernel void @__omp_offloading_fe00_98c575_bump_l10(ptr noalias noundef %0) #1 !dbg !194 {
  %2 = alloca ptr, align 8, addrspace(5)
  %3 = addrspacecast ptr addrspace(5) %2 to ptr
  store ptr %0, ptr %3, align 8
    #dbg_declare(ptr addrspace(5) %2, !195, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !196)
  %4 = load ptr, ptr %3, align 8, !dbg !197
  call void @__omp_offloading_fe00_98c575_bump_l10_debug__(ptr %4) #3, !dbg !197
  ret void, !dbg !197
}

attributes #0 = { convergent noinline norecurse nounwind optnone "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+atomic-fmin-fmax-global-f64,+ci-insts,+cube-insts,+cvt-pknorm-vop2-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+lerp-inst,+mai-insts,+qsad-insts,+s-memrealtime,+s-memtime-inst,+sad-insts,+wavefrontsize64" }
attributes #1 = { convergent mustprogress noinline norecurse nounwind optnone "amdgpu-flat-work-group-size"="1,256" "frame-pointer"="all" "kernel" "no-trapping-math"="true" "omp_target_thread_limit"="256" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+atomic-fmin-fmax-global-f64,+ci-insts,+cube-insts,+cvt-pknorm-vop2-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+lerp-inst,+mai-insts,+qsad-insts,+s-memrealtime,+s-memtime-inst,+sad-insts,+wavefrontsize64" "uniform-work-group-size"="true" }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { nounwind }
attributes #4 = { alwaysinline }

!llvm.dbg.cu = !{!2}
!omp_offload.info = !{!6, !7, !8}
!llvm.module.flags = !{!9, !10, !11, !12, !13, !14, !15, !16}
!llvm.ident = !{!17}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef))
!1 = distinct !DIGlobalVariable(name: "counter", scope: !2, file: !3, line: 3, type: !5, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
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
!16 = !{i32 7, !"frame-pointer", i32 2}
!17 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!18 = distinct !DISubprogram(name: "__omp_offloading_fe00_98c575_axpy_l6_debug__", scope: !3, file: !3, line: 7, type: !19, scopeLine: 7, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !2, retainedNodes: !34)
!19 = !DISubroutineType(types: !20)
!20 = !{null, !21, !5, !24, !25, !24, !26, !27}
!21 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !22)
!22 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !23)
!23 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64, dwarfAddressSpace: 1)
!24 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !25, size: 64, dwarfAddressSpace: 1)
!25 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!26 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!27 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !28)
!28 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !29, size: 64, dwarfAddressSpace: 1)
!29 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "P", file: !3, line: 1, size: 128, elements: !30)
!30 = !{!31, !33}
!31 = !DIDerivedType(tag: DW_TAG_member, name: "tag", scope: !29, file: !3, line: 1, baseType: !32, size: 8)
!32 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!33 = !DIDerivedType(tag: DW_TAG_member, name: "scale", scope: !29, file: !3, line: 1, baseType: !26, size: 64, offset: 64)
!34 = !{}
!35 = !DILocalVariable(name: "dyn_ptr", arg: 1, scope: !18, type: !21, flags: DIFlagArtificial)
!36 = !DILocation(line: 0, scope: !18)
!37 = !DILocalVariable(name: "n", arg: 2, scope: !18, file: !3, line: 5, type: !5)
!38 = !DILocation(line: 5, column: 15, scope: !18)
!39 = !DILocalVariable(name: "y", arg: 3, scope: !18, file: !3, line: 5, type: !24)
!40 = !DILocation(line: 5, column: 54, scope: !18)
!41 = !DILocalVariable(name: "a", arg: 4, scope: !18, file: !3, line: 5, type: !25)
!42 = !DILocation(line: 5, column: 24, scope: !18)
!43 = !DILocalVariable(name: "x", arg: 5, scope: !18, file: !3, line: 5, type: !24)
!44 = !DILocation(line: 5, column: 44, scope: !18)
!45 = !DILocalVariable(name: "d", arg: 6, scope: !18, file: !3, line: 5, type: !26)
!46 = !DILocation(line: 5, column: 34, scope: !18)
!47 = !DILocalVariable(name: "p", arg: 7, scope: !18, file: !3, line: 5, type: !27)
!48 = !DILocation(line: 5, column: 66, scope: !18)
!49 = !DILocation(line: 7, column: 3, scope: !18)
!50 = !{i64 8}
!51 = !DILocation(line: 6, column: 1, scope: !52)
!52 = distinct !DILexicalBlock(scope: !18, file: !3, line: 6, column: 1)
!53 = !DILocation(line: 6, column: 1, scope: !18)
!54 = !DILocation(line: 6, column: 103, scope: !52)
!55 = !DILocation(line: 7, column: 56, scope: !18)
!56 = distinct !DISubprogram(name: "__omp_offloading_fe00_98c575_axpy_l6", scope: !3, file: !3, line: 6, type: !57, scopeLine: 6, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !2, retainedNodes: !34)
!57 = !DISubroutineType(types: !58)
!58 = !{null, !21, !59, !24, !59, !24, !59, !60}
!59 = !DIBasicType(name: "unsigned long", size: 64, encoding: DW_ATE_unsigned)
!60 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !29, size: 64, dwarfAddressSpace: 1)
!61 = !DILocalVariable(name: "dyn_ptr", arg: 1, scope: !56, type: !21, flags: DIFlagArtificial)
!62 = !DILocation(line: 0, scope: !56)
!63 = !DILocalVariable(name: "n", arg: 2, scope: !56, type: !59, flags: DIFlagArtificial)
!64 = !DILocalVariable(name: "y", arg: 3, scope: !56, type: !24, flags: DIFlagArtificial)
!65 = !DILocalVariable(name: "a", arg: 4, scope: !56, type: !59, flags: DIFlagArtificial)
!66 = !DILocalVariable(name: "x", arg: 5, scope: !56, type: !24, flags: DIFlagArtificial)
!67 = !DILocalVariable(name: "d", arg: 6, scope: !56, type: !59, flags: DIFlagArtificial)
!68 = !DILocalVariable(name: "p", arg: 7, scope: !56, type: !60, flags: DIFlagArtificial)
!69 = !DILocation(line: 6, column: 1, scope: !56)
!70 = distinct !DISubprogram(name: "__omp_offloading_fe00_98c575_axpy_l6_debug___omp_outlined_debug__", scope: !3, file: !3, line: 7, type: !71, scopeLine: 7, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !2, retainedNodes: !34)
!71 = !DISubroutineType(types: !72)
!72 = !{null, !73, !73, !5, !24, !25, !24, !26, !27}
!73 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !74)
!74 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !75)
!75 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !76, size: 64, dwarfAddressSpace: 1)
!76 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !5)
!77 = !DILocalVariable(name: ".global_tid.", arg: 1, scope: !70, type: !73, flags: DIFlagArtificial)
!78 = !DILocation(line: 0, scope: !70)
!79 = !DILocalVariable(name: ".bound_tid.", arg: 2, scope: !70, type: !73, flags: DIFlagArtificial)
!80 = !DILocalVariable(name: "n", arg: 3, scope: !70, file: !3, line: 5, type: !5)
!81 = !DILocation(line: 5, column: 15, scope: !70)
!82 = !DILocalVariable(name: "y", arg: 4, scope: !70, file: !3, line: 5, type: !24)
!83 = !DILocation(line: 5, column: 54, scope: !70)
!84 = !DILocalVariable(name: "a", arg: 5, scope: !70, file: !3, line: 5, type: !25)
!85 = !DILocation(line: 5, column: 24, scope: !70)
!86 = !DILocalVariable(name: "x", arg: 6, scope: !70, file: !3, line: 5, type: !24)
!87 = !DILocation(line: 5, column: 44, scope: !70)
!88 = !DILocalVariable(name: "d", arg: 7, scope: !70, file: !3, line: 5, type: !26)
!89 = !DILocation(line: 5, column: 34, scope: !70)
!90 = !DILocalVariable(name: "p", arg: 8, scope: !70, file: !3, line: 5, type: !27)
!91 = !DILocation(line: 5, column: 66, scope: !70)
!92 = !DILocation(line: 7, column: 3, scope: !70)
!93 = !DILocalVariable(name: ".omp.iv", scope: !70, type: !5, flags: DIFlagArtificial)
!94 = !DILocalVariable(name: ".capture_expr.", scope: !70, type: !5, flags: DIFlagArtificial)
!95 = !DILocation(line: 7, column: 23, scope: !70)
!96 = !DILocalVariable(name: "i", scope: !70, type: !5, flags: DIFlagArtificial)
!97 = !DILocation(line: 7, column: 26, scope: !70)
!98 = !DILocalVariable(name: ".omp.comb.lb", scope: !70, type: !5, flags: DIFlagArtificial)
!99 = !DILocation(line: 7, column: 8, scope: !70)
!100 = !DILocalVariable(name: ".omp.comb.ub", scope: !70, type: !5, flags: DIFlagArtificial)
!101 = !DILocalVariable(name: ".omp.stride", scope: !70, type: !5, flags: DIFlagArtificial)
!102 = !DILocalVariable(name: ".omp.is_last", scope: !70, type: !5, flags: DIFlagArtificial)
!103 = !DILocalVariable(name: "p", scope: !70, type: !29, flags: DIFlagArtificial)
!104 = !DILocation(line: 6, column: 101, scope: !70)
!105 = !DILocation(line: 6, column: 1, scope: !70)
!106 = !DILocation(line: 6, column: 103, scope: !107)
!107 = distinct !DILexicalBlock(scope: !70, file: !3, line: 6, column: 1)
!108 = distinct !{!108, !105, !109}
!109 = !DILocation(line: 6, column: 103, scope: !70)
!110 = !DILocation(line: 7, column: 56, scope: !70)
!111 = distinct !DISubprogram(name: "__omp_offloading_fe00_98c575_axpy_l6_debug___omp_outlined", scope: !3, file: !3, line: 6, type: !112, scopeLine: 6, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !2, retainedNodes: !34)
!112 = !DISubroutineType(types: !113)
!113 = !{null, !73, !73, !59, !24, !59, !24, !59, !60}
!114 = !DILocalVariable(name: ".global_tid.", arg: 1, scope: !111, type: !73, flags: DIFlagArtificial)
!115 = !DILocation(line: 0, scope: !111)
!116 = !DILocalVariable(name: ".bound_tid.", arg: 2, scope: !111, type: !73, flags: DIFlagArtificial)
!117 = !DILocalVariable(name: "n", arg: 3, scope: !111, type: !59, flags: DIFlagArtificial)
!118 = !DILocalVariable(name: "y", arg: 4, scope: !111, type: !24, flags: DIFlagArtificial)
!119 = !DILocalVariable(name: "a", arg: 5, scope: !111, type: !59, flags: DIFlagArtificial)
!120 = !DILocalVariable(name: "x", arg: 6, scope: !111, type: !24, flags: DIFlagArtificial)
!121 = !DILocalVariable(name: "d", arg: 7, scope: !111, type: !59, flags: DIFlagArtificial)
!122 = !DILocalVariable(name: "p", arg: 8, scope: !111, type: !60, flags: DIFlagArtificial)
!123 = !DILocation(line: 6, column: 1, scope: !111)
!124 = distinct !DISubprogram(name: "__omp_offloading_fe00_98c575_axpy_l6_debug___omp_outlined_debug___omp_outlined_debug__", scope: !3, file: !3, line: 7, type: !125, scopeLine: 7, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !2, retainedNodes: !34)
!125 = !DISubroutineType(types: !126)
!126 = !{null, !73, !73, !127, !127, !5, !24, !25, !24, !26, !27}
!127 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !59)
!128 = !DILocalVariable(name: ".global_tid.", arg: 1, scope: !124, type: !73, flags: DIFlagArtificial)
!129 = !DILocation(line: 0, scope: !124)
!130 = !DILocalVariable(name: ".bound_tid.", arg: 2, scope: !124, type: !73, flags: DIFlagArtificial)
!131 = !DILocalVariable(name: ".previous.lb.", arg: 3, scope: !124, type: !127, flags: DIFlagArtificial)
!132 = !DILocalVariable(name: ".previous.ub.", arg: 4, scope: !124, type: !127, flags: DIFlagArtificial)
!133 = !DILocalVariable(name: "n", arg: 5, scope: !124, file: !3, line: 5, type: !5)
!134 = !DILocation(line: 5, column: 15, scope: !124)
!135 = !DILocalVariable(name: "y", arg: 6, scope: !124, file: !3, line: 5, type: !24)
!136 = !DILocation(line: 5, column: 54, scope: !124)
!137 = !DILocalVariable(name: "a", arg: 7, scope: !124, file: !3, line: 5, type: !25)
!138 = !DILocation(line: 5, column: 24, scope: !124)
!139 = !DILocalVariable(name: "x", arg: 8, scope: !124, file: !3, line: 5, type: !24)
!140 = !DILocation(line: 5, column: 44, scope: !124)
!141 = !DILocalVariable(name: "d", arg: 9, scope: !124, file: !3, line: 5, type: !26)
!142 = !DILocation(line: 5, column: 34, scope: !124)
!143 = !DILocalVariable(name: "p", arg: 10, scope: !124, file: !3, line: 5, type: !27)
!144 = !DILocation(line: 5, column: 66, scope: !124)
!145 = !DILocation(line: 7, column: 3, scope: !124)
!146 = !DILocalVariable(name: ".omp.iv", scope: !124, type: !5, flags: DIFlagArtificial)
!147 = !DILocalVariable(name: ".capture_expr.", scope: !124, type: !5, flags: DIFlagArtificial)
!148 = !DILocation(line: 7, column: 23, scope: !124)
!149 = !DILocalVariable(name: "i", scope: !124, type: !5, flags: DIFlagArtificial)
!150 = !DILocation(line: 7, column: 26, scope: !124)
!151 = !DILocalVariable(name: ".omp.lb", scope: !124, type: !5, flags: DIFlagArtificial)
!152 = !DILocation(line: 7, column: 8, scope: !124)
!153 = !DILocalVariable(name: ".omp.ub", scope: !124, type: !5, flags: DIFlagArtificial)
!154 = !DILocalVariable(name: ".omp.stride", scope: !124, type: !5, flags: DIFlagArtificial)
!155 = !DILocalVariable(name: ".omp.is_last", scope: !124, type: !5, flags: DIFlagArtificial)
!156 = !DILocalVariable(name: "p", scope: !124, type: !29, flags: DIFlagArtificial)
!157 = !DILocation(line: 6, column: 101, scope: !124)
!158 = !DILocation(line: 6, column: 1, scope: !124)
!159 = !DILocation(line: 7, column: 39, scope: !124)
!160 = !DILocation(line: 7, column: 43, scope: !124)
!161 = !DILocation(line: 7, column: 45, scope: !124)
!162 = !DILocation(line: 7, column: 41, scope: !124)
!163 = !DILocation(line: 7, column: 50, scope: !124)
!164 = !DILocation(line: 7, column: 48, scope: !124)
!165 = !DILocation(line: 7, column: 56, scope: !124)
!166 = !DILocation(line: 7, column: 52, scope: !124)
!167 = !DILocation(line: 7, column: 31, scope: !124)
!168 = !DILocation(line: 7, column: 33, scope: !124)
!169 = !DILocation(line: 7, column: 36, scope: !124)
!170 = distinct !{!170, !158, !171}
!171 = !DILocation(line: 6, column: 103, scope: !124)
!172 = distinct !DISubprogram(name: "__omp_offloading_fe00_98c575_axpy_l6_debug___omp_outlined_debug___omp_outlined", scope: !3, file: !3, line: 6, type: !173, scopeLine: 6, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !2, retainedNodes: !34)
!173 = !DISubroutineType(types: !174)
!174 = !{null, !73, !73, !127, !127, !59, !24, !59, !24, !59, !60}
!175 = !DILocalVariable(name: ".global_tid.", arg: 1, scope: !172, type: !73, flags: DIFlagArtificial)
!176 = !DILocation(line: 0, scope: !172)
!177 = !DILocalVariable(name: ".bound_tid.", arg: 2, scope: !172, type: !73, flags: DIFlagArtificial)
!178 = !DILocalVariable(name: ".previous.lb.", arg: 3, scope: !172, type: !127, flags: DIFlagArtificial)
!179 = !DILocalVariable(name: ".previous.ub.", arg: 4, scope: !172, type: !127, flags: DIFlagArtificial)
!180 = !DILocalVariable(name: "n", arg: 5, scope: !172, type: !59, flags: DIFlagArtificial)
!181 = !DILocalVariable(name: "y", arg: 6, scope: !172, type: !24, flags: DIFlagArtificial)
!182 = !DILocalVariable(name: "a", arg: 7, scope: !172, type: !59, flags: DIFlagArtificial)
!183 = !DILocalVariable(name: "x", arg: 8, scope: !172, type: !24, flags: DIFlagArtificial)
!184 = !DILocalVariable(name: "d", arg: 9, scope: !172, type: !59, flags: DIFlagArtificial)
!185 = !DILocalVariable(name: "p", arg: 10, scope: !172, type: !60, flags: DIFlagArtificial)
!186 = !DILocation(line: 6, column: 1, scope: !172)
!187 = distinct !DISubprogram(name: "__omp_offloading_fe00_98c575_bump_l10_debug__", scope: !3, file: !3, line: 11, type: !188, scopeLine: 11, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !2, retainedNodes: !34)
!188 = !DISubroutineType(types: !189)
!189 = !{null, !21}
!190 = !DILocalVariable(name: "dyn_ptr", arg: 1, scope: !187, type: !21, flags: DIFlagArtificial)
!191 = !DILocation(line: 0, scope: !187)
!192 = !DILocation(line: 11, column: 3, scope: !187)
!193 = !DILocation(line: 11, column: 10, scope: !187)
!194 = distinct !DISubprogram(name: "__omp_offloading_fe00_98c575_bump_l10", scope: !3, file: !3, line: 10, type: !188, scopeLine: 10, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !2, retainedNodes: !34)
!195 = !DILocalVariable(name: "dyn_ptr", arg: 1, scope: !194, type: !21, flags: DIFlagArtificial)
!196 = !DILocation(line: 0, scope: !194)
!197 = !DILocation(line: 10, column: 1, scope: !194)
