; ModuleID = 'src/kernels.cu'
source_filename = "src/kernels.cu"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

%struct.Params = type { i8, double, [3 x i32] }
%struct.Wide = type { [4 x float], [48 x i8] }
%struct.Tight = type <{ i8, i32 }>
%struct.Empty = type { i8 }
%union.Either = type { double }
%struct.One = type { ptr }

$_Z4fillIfLi2EEvPT_S0_ = comdat any

$_Z4fillIlLi3EEvPT_S0_ = comdat any

$_ZL10file_localPi = comdat any

$_ZN12_GLOBAL__N_17anon_nsEPi = comdat any

@counter = protected addrspace(1) externally_initialized global i32 0, align 4, !dbg !0
@table = protected addrspace(4) externally_initialized constant [4 x float] [float 1.000000e+00, float 2.000000e+00, float 3.000000e+00, float 4.000000e+00], align 16, !dbg !14
@_ZZ7boundedE1s = internal addrspace(3) global [128 x float] undef, align 16, !dbg !22
@address_of_declared = protected addrspace(1) externally_initialized global ptr @declared_only, align 8, !dbg !20
@__hip_cuid_52d07939dcf2a91c = addrspace(1) global i8 0
@llvm.compiler.used = appending addrspace(1) global [5 x ptr] [ptr @_ZL10file_localPi, ptr @_ZN12_GLOBAL__N_17anon_nsEPi, ptr addrspacecast (ptr addrspace(1) @counter to ptr), ptr addrspacecast (ptr addrspace(4) @table to ptr), ptr addrspacecast (ptr addrspace(1) @__hip_cuid_52d07939dcf2a91c to ptr)], section "llvm.metadata"

; Function Attrs: convergent mustprogress noinline nounwind optnone uwtable
define hidden noundef float @_Z6helperf(float noundef %0) #0 !dbg !40 {
  %2 = alloca float, align 4, addrspace(5)
  %3 = addrspacecast ptr addrspace(5) %2 to ptr
  store float %0, ptr %3, align 4
    #dbg_declare(ptr addrspace(5) %2, !44, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !45)
  %4 = load float, ptr %3, align 4, !dbg !46
  %5 = call i32 @llvm.amdgcn.workitem.id.x(), !dbg !47
  %6 = and i32 %5, 3, !dbg !48
  %7 = zext i32 %6 to i64, !dbg !49
  %8 = getelementptr inbounds nuw [4 x float], ptr addrspacecast (ptr addrspace(4) @table to ptr), i64 0, i64 %7, !dbg !49
  %9 = load float, ptr %8, align 4, !dbg !49
  %10 = fmul contract float %4, %9, !dbg !50
  ret float %10, !dbg !51
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #1

; Function Attrs: convergent mustprogress noinline norecurse nounwind optnone uwtable
define protected amdgpu_kernel void @saxpy(i32 noundef %0, float noundef %1, ptr addrspace(1) noalias noundef %2, ptr addrspace(1) noundef %3) #2 !dbg !52 {
  %5 = alloca ptr, align 8, addrspace(5)
  %6 = alloca ptr, align 8, addrspace(5)
  %7 = alloca i32, align 4, addrspace(5)
  %8 = alloca float, align 4, addrspace(5)
  %9 = alloca ptr, align 8, addrspace(5)
  %10 = alloca ptr, align 8, addrspace(5)
  %11 = addrspacecast ptr addrspace(5) %7 to ptr
  %12 = addrspacecast ptr addrspace(5) %8 to ptr
  %13 = addrspacecast ptr addrspace(5) %9 to ptr
  %14 = addrspacecast ptr addrspace(5) %10 to ptr
  store ptr addrspace(1) %2, ptr addrspace(5) %5, align 8
  %15 = load ptr, ptr addrspace(5) %5, align 8
  store ptr addrspace(1) %3, ptr addrspace(5) %6, align 8
  %16 = load ptr, ptr addrspace(5) %6, align 8
  store i32 %0, ptr %11, align 4
    #dbg_declare(ptr addrspace(5) %7, !58, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !59)
  store float %1, ptr %12, align 4
    #dbg_declare(ptr addrspace(5) %8, !60, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !61)
  store ptr %15, ptr %13, align 8
    #dbg_declare(ptr addrspace(5) %9, !62, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !63)
  store ptr %16, ptr %14, align 8
    #dbg_declare(ptr addrspace(5) %10, !64, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !65)
  %17 = call i32 @llvm.amdgcn.workitem.id.x(), !dbg !66
  %18 = load i32, ptr %11, align 4, !dbg !68
  %19 = icmp slt i32 %17, %18, !dbg !69
  br i1 %19, label %20, label %35, !dbg !69

20:                                               ; preds = %4
  %21 = load float, ptr %12, align 4, !dbg !70
  %22 = load ptr, ptr %13, align 8, !dbg !71
  %23 = call i32 @llvm.amdgcn.workitem.id.x(), !dbg !72
  %24 = zext i32 %23 to i64, !dbg !71
  %25 = getelementptr inbounds nuw float, ptr %22, i64 %24, !dbg !71
  %26 = load float, ptr %25, align 4, !dbg !71
  %27 = call contract noundef float @_Z6helperf(float noundef %26) #5, !dbg !73
  %28 = fmul contract float %21, %27, !dbg !74
  %29 = load ptr, ptr %14, align 8, !dbg !75
  %30 = call i32 @llvm.amdgcn.workitem.id.x(), !dbg !76
  %31 = zext i32 %30 to i64, !dbg !75
  %32 = getelementptr inbounds nuw float, ptr %29, i64 %31, !dbg !75
  %33 = load float, ptr %32, align 4, !dbg !77
  %34 = fadd contract float %33, %28, !dbg !77
  store float %34, ptr %32, align 4, !dbg !77
  br label %35, !dbg !75

35:                                               ; preds = %20, %4
  ret void, !dbg !78
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind optnone uwtable
define protected amdgpu_kernel void @no_args() #2 !dbg !79 {
  %1 = load i32, ptr addrspacecast (ptr addrspace(1) @counter to ptr), align 4, !dbg !82
  %2 = add nsw i32 %1, 1, !dbg !82
  store i32 %2, ptr addrspacecast (ptr addrspace(1) @counter to ptr), align 4, !dbg !82
  ret void, !dbg !83
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind optnone uwtable
define protected amdgpu_kernel void @scalars(i1 noundef %0, i8 noundef %1, i16 noundef %2, i64 noundef %3, double noundef %4, i8 noundef %5, i128 noundef %6, half noundef %7, ptr addrspace(1) noundef nonnull align 4 dereferenceable(4) %8) #2 !dbg !84 {
  %10 = alloca ptr, align 8, addrspace(5)
  %11 = alloca i8, align 1, addrspace(5)
  %12 = alloca i8, align 1, addrspace(5)
  %13 = alloca i16, align 2, addrspace(5)
  %14 = alloca i64, align 8, addrspace(5)
  %15 = alloca double, align 8, addrspace(5)
  %16 = alloca i8, align 1, addrspace(5)
  %17 = alloca i128, align 16, addrspace(5)
  %18 = alloca half, align 2, addrspace(5)
  %19 = alloca ptr, align 8, addrspace(5)
  %20 = addrspacecast ptr addrspace(5) %11 to ptr
  %21 = addrspacecast ptr addrspace(5) %12 to ptr
  %22 = addrspacecast ptr addrspace(5) %13 to ptr
  %23 = addrspacecast ptr addrspace(5) %14 to ptr
  %24 = addrspacecast ptr addrspace(5) %15 to ptr
  %25 = addrspacecast ptr addrspace(5) %16 to ptr
  %26 = addrspacecast ptr addrspace(5) %17 to ptr
  %27 = addrspacecast ptr addrspace(5) %18 to ptr
  %28 = addrspacecast ptr addrspace(5) %19 to ptr
  store ptr addrspace(1) %8, ptr addrspace(5) %10, align 8
  %29 = load ptr, ptr addrspace(5) %10, align 8
  %30 = zext i1 %0 to i8
  store i8 %30, ptr %20, align 1
    #dbg_declare(ptr addrspace(5) %11, !95, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !96)
  store i8 %1, ptr %21, align 1
    #dbg_declare(ptr addrspace(5) %12, !97, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !98)
  store i16 %2, ptr %22, align 2
    #dbg_declare(ptr addrspace(5) %13, !99, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !100)
  store i64 %3, ptr %23, align 8
    #dbg_declare(ptr addrspace(5) %14, !101, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !102)
  store double %4, ptr %24, align 8
    #dbg_declare(ptr addrspace(5) %15, !103, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !104)
  store i8 %5, ptr %25, align 1
    #dbg_declare(ptr addrspace(5) %16, !105, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !106)
  store i128 %6, ptr %26, align 16
    #dbg_declare(ptr addrspace(5) %17, !107, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !108)
  store half %7, ptr %27, align 2
    #dbg_declare(ptr addrspace(5) %18, !109, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !110)
  store ptr %29, ptr %28, align 8
    #dbg_declare(ptr addrspace(5) %19, !111, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !112)
  %31 = load i8, ptr %20, align 1, !dbg !113
  %32 = icmp ne i8 %31, 0, !dbg !113
  %33 = zext i1 %32 to i32, !dbg !113
  %34 = load i8, ptr %21, align 1, !dbg !114
  %35 = sext i8 %34 to i32, !dbg !114
  %36 = add nsw i32 %33, %35, !dbg !115
  %37 = load i16, ptr %22, align 2, !dbg !116
  %38 = zext i16 %37 to i32, !dbg !116
  %39 = add nsw i32 %36, %38, !dbg !117
  %40 = sext i32 %39 to i64, !dbg !113
  %41 = load i64, ptr %23, align 8, !dbg !118
  %42 = add nsw i64 %40, %41, !dbg !119
  %43 = sitofp contract i64 %42 to double, !dbg !113
  %44 = load double, ptr %24, align 8, !dbg !120
  %45 = fadd contract double %43, %44, !dbg !121
  %46 = load i8, ptr %25, align 1, !dbg !122
  %47 = zext i8 %46 to i32, !dbg !123
  %48 = sitofp contract i32 %47 to double, !dbg !123
  %49 = fadd contract double %45, %48, !dbg !124
  %50 = load i128, ptr %26, align 16, !dbg !125
  %51 = trunc i128 %50 to i32, !dbg !125
  %52 = sitofp contract i32 %51 to double, !dbg !126
  %53 = fadd contract double %49, %52, !dbg !127
  %54 = fptosi double %53 to i32, !dbg !113
  %55 = load ptr, ptr %28, align 8, !dbg !128, !nonnull !43, !align !129
  store i32 %54, ptr %55, align 4, !dbg !130
  ret void, !dbg !131
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind optnone uwtable
define protected amdgpu_kernel void @by_value(i8 noundef %0, ptr addrspace(4) noundef byref(%struct.Params) align 8 %1, ptr addrspace(4) noundef byref(%struct.Wide) align 64 %2, ptr addrspace(4) noundef byref(%struct.Tight) align 1 %3, ptr addrspace(1) %4, ptr addrspace(4) noundef byref(%struct.Empty) align 1 %5, ptr addrspace(4) noundef byref(%union.Either) align 8 %6, i32 noundef %7) #2 !dbg !132 {
  %9 = alloca %struct.Params, align 8, addrspace(5)
  %10 = alloca %struct.Wide, align 64, addrspace(5)
  %11 = alloca %struct.Tight, align 1, addrspace(5)
  %12 = alloca %struct.One, align 8, addrspace(5)
  %13 = alloca %struct.Empty, align 1, addrspace(5)
  %14 = alloca %union.Either, align 8, addrspace(5)
  %15 = alloca i8, align 1, addrspace(5)
  %16 = alloca i32, align 4, addrspace(5)
  %17 = addrspacecast ptr addrspace(5) %15 to ptr
  %18 = addrspacecast ptr addrspace(5) %16 to ptr
  call void @llvm.memcpy.p5.p4.i64(ptr addrspace(5) align 8 %9, ptr addrspace(4) align 8 %1, i64 32, i1 false)
  call void @llvm.memcpy.p5.p4.i64(ptr addrspace(5) align 64 %10, ptr addrspace(4) align 64 %2, i64 64, i1 false)
  call void @llvm.memcpy.p5.p4.i64(ptr addrspace(5) align 1 %11, ptr addrspace(4) align 1 %3, i64 5, i1 false)
  %19 = getelementptr inbounds nuw %struct.One, ptr addrspace(5) %12, i32 0, i32 0
  store ptr addrspace(1) %4, ptr addrspace(5) %19, align 8
  call void @llvm.memcpy.p5.p4.i64(ptr addrspace(5) align 1 %13, ptr addrspace(4) align 1 %5, i64 1, i1 false)
  call void @llvm.memcpy.p5.p4.i64(ptr addrspace(5) align 8 %14, ptr addrspace(4) align 8 %6, i64 8, i1 false)
  store i8 %0, ptr %17, align 1
    #dbg_declare(ptr addrspace(5) %15, !158, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !159)
  %20 = addrspacecast ptr addrspace(5) %9 to ptr
    #dbg_declare(ptr addrspace(5) %9, !160, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !161)
  %21 = addrspacecast ptr addrspace(5) %10 to ptr
    #dbg_declare(ptr addrspace(5) %10, !162, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !163)
  %22 = addrspacecast ptr addrspace(5) %11 to ptr
    #dbg_declare(ptr addrspace(5) %11, !164, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !165)
  %23 = addrspacecast ptr addrspace(5) %12 to ptr
    #dbg_declare(ptr addrspace(5) %12, !166, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !167)
  %24 = addrspacecast ptr addrspace(5) %13 to ptr
    #dbg_declare(ptr addrspace(5) %13, !168, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !169)
  %25 = addrspacecast ptr addrspace(5) %14 to ptr
    #dbg_declare(ptr addrspace(5) %14, !170, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !171)
  store i32 %7, ptr %18, align 4
    #dbg_declare(ptr addrspace(5) %16, !172, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !173)
  %26 = load i8, ptr %17, align 1, !dbg !174
  %27 = sext i8 %26 to i32, !dbg !174
  %28 = sitofp contract i32 %27 to double, !dbg !174
  %29 = getelementptr inbounds nuw %struct.Params, ptr %20, i32 0, i32 1, !dbg !175
  %30 = load double, ptr %29, align 8, !dbg !175
  %31 = fadd contract double %28, %30, !dbg !176
  %32 = getelementptr inbounds nuw %struct.Wide, ptr %21, i32 0, i32 0, !dbg !177
  %33 = getelementptr inbounds [4 x float], ptr %32, i64 0, i64 1, !dbg !178
  %34 = load float, ptr %33, align 4, !dbg !178
  %35 = fpext contract float %34 to double, !dbg !178
  %36 = fadd contract double %31, %35, !dbg !179
  %37 = getelementptr inbounds nuw %struct.Tight, ptr %22, i32 0, i32 1, !dbg !180
  %38 = load i32, ptr %37, align 1, !dbg !180
  %39 = sitofp contract i32 %38 to double, !dbg !181
  %40 = fadd contract double %36, %39, !dbg !182
  %41 = load i32, ptr %25, align 8, !dbg !183
  %42 = sitofp contract i32 %41 to double, !dbg !184
  %43 = fadd contract double %40, %42, !dbg !185
  %44 = load i32, ptr %18, align 4, !dbg !186
  %45 = sitofp contract i32 %44 to double, !dbg !186
  %46 = fadd contract double %43, %45, !dbg !187
  %47 = fptrunc contract double %46 to float, !dbg !174
  %48 = getelementptr inbounds nuw %struct.One, ptr %23, i32 0, i32 0, !dbg !188
  %49 = load ptr, ptr %48, align 8, !dbg !188
  %50 = getelementptr inbounds float, ptr %49, i64 0, !dbg !189
  store float %47, ptr %50, align 4, !dbg !190
  ret void, !dbg !191
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p5.p4.i64(ptr addrspace(5) noalias writeonly captures(none), ptr addrspace(4) noalias readonly captures(none), i64, i1 immarg) #3

; Function Attrs: convergent mustprogress noinline norecurse nounwind optnone uwtable
define protected amdgpu_kernel void @vectors(<3 x float> noundef %0, <4 x float> noundef %1, ptr addrspace(1) noundef %2) #2 !dbg !192 {
  %4 = alloca ptr, align 8, addrspace(5)
  %5 = alloca <3 x float>, align 16, addrspace(5)
  %6 = alloca <4 x float>, align 16, addrspace(5)
  %7 = alloca ptr, align 8, addrspace(5)
  %8 = addrspacecast ptr addrspace(5) %5 to ptr
  %9 = addrspacecast ptr addrspace(5) %6 to ptr
  %10 = addrspacecast ptr addrspace(5) %7 to ptr
  store ptr addrspace(1) %2, ptr addrspace(5) %4, align 8
  %11 = load ptr, ptr addrspace(5) %4, align 8
  store <3 x float> %0, ptr %8, align 16
    #dbg_declare(ptr addrspace(5) %5, !199, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !200)
  store <4 x float> %1, ptr %9, align 16
    #dbg_declare(ptr addrspace(5) %6, !201, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !202)
  store ptr %11, ptr %10, align 8
    #dbg_declare(ptr addrspace(5) %7, !203, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !204)
  %12 = load <3 x float>, ptr %8, align 16, !dbg !205
  %13 = extractelement <3 x float> %12, i64 0, !dbg !205
  %14 = load <4 x float>, ptr %9, align 16, !dbg !206
  %15 = extractelement <4 x float> %14, i64 3, !dbg !206
  %16 = fadd contract float %13, %15, !dbg !207
  %17 = load ptr, ptr %10, align 8, !dbg !208
  store float %16, ptr %17, align 4, !dbg !209
  ret void, !dbg !210
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind optnone uwtable
define protected amdgpu_kernel void @grid_const(ptr addrspace(4) noundef byref(%struct.Params) align 8 %0, ptr addrspace(1) noundef %1) #2 !dbg !211 {
  %3 = alloca %struct.Params, align 8, addrspace(5)
  %4 = alloca ptr, align 8, addrspace(5)
  %5 = alloca ptr, align 8, addrspace(5)
  %6 = addrspacecast ptr addrspace(5) %5 to ptr
  call void @llvm.memcpy.p5.p4.i64(ptr addrspace(5) align 8 %3, ptr addrspace(4) align 8 %0, i64 32, i1 false)
  store ptr addrspace(1) %1, ptr addrspace(5) %4, align 8
  %7 = load ptr, ptr addrspace(5) %4, align 8
  %8 = addrspacecast ptr addrspace(5) %3 to ptr
    #dbg_declare(ptr addrspace(5) %3, !216, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !217)
  store ptr %7, ptr %6, align 8
    #dbg_declare(ptr addrspace(5) %5, !218, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !219)
  %9 = getelementptr inbounds nuw %struct.Params, ptr %8, i32 0, i32 1, !dbg !220
  %10 = load double, ptr %9, align 8, !dbg !220
  %11 = load ptr, ptr %6, align 8, !dbg !221
  store double %10, ptr %11, align 8, !dbg !222
  ret void, !dbg !223
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind optnone uwtable
define protected amdgpu_kernel void @bounded(ptr addrspace(1) noundef %0) #2 !dbg !24 {
  %2 = alloca ptr, align 8, addrspace(5)
  %3 = alloca ptr, align 8, addrspace(5)
  %4 = addrspacecast ptr addrspace(5) %3 to ptr
  store ptr addrspace(1) %0, ptr addrspace(5) %2, align 8
  %5 = load ptr, ptr addrspace(5) %2, align 8
  store ptr %5, ptr %4, align 8
    #dbg_declare(ptr addrspace(5) %3, !224, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !225)
  %6 = load ptr, ptr %4, align 8, !dbg !226
  %7 = call i32 @llvm.amdgcn.workitem.id.x(), !dbg !227
  %8 = zext i32 %7 to i64, !dbg !226
  %9 = getelementptr inbounds nuw float, ptr %6, i64 %8, !dbg !226
  %10 = load float, ptr %9, align 4, !dbg !226
  %11 = call i32 @llvm.amdgcn.workitem.id.x(), !dbg !228
  %12 = zext i32 %11 to i64, !dbg !229
  %13 = getelementptr inbounds nuw [128 x float], ptr addrspacecast (ptr addrspace(3) @_ZZ7boundedE1s to ptr), i64 0, i64 %12, !dbg !229
  store float %10, ptr %13, align 4, !dbg !230
  %14 = call i32 @llvm.amdgcn.workitem.id.x(), !dbg !231
  %15 = sub i32 127, %14, !dbg !232
  %16 = zext i32 %15 to i64, !dbg !233
  %17 = getelementptr inbounds nuw [128 x float], ptr addrspacecast (ptr addrspace(3) @_ZZ7boundedE1s to ptr), i64 0, i64 %16, !dbg !233
  %18 = load float, ptr %17, align 4, !dbg !233
  %19 = load ptr, ptr %4, align 8, !dbg !234
  %20 = getelementptr inbounds float, ptr %19, i64 0, !dbg !234
  store float %18, ptr %20, align 4, !dbg !235
  ret void, !dbg !236
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind optnone uwtable
define protected amdgpu_kernel void @_Z4fillIfLi2EEvPT_S0_(ptr addrspace(1) noundef %0, float noundef %1) #2 comdat !dbg !237 {
  %3 = alloca ptr, align 8, addrspace(5)
  %4 = alloca ptr, align 8, addrspace(5)
  %5 = alloca float, align 4, addrspace(5)
  %6 = addrspacecast ptr addrspace(5) %4 to ptr
  %7 = addrspacecast ptr addrspace(5) %5 to ptr
  store ptr addrspace(1) %0, ptr addrspace(5) %3, align 8
  %8 = load ptr, ptr addrspace(5) %3, align 8
  store ptr %8, ptr %6, align 8
    #dbg_declare(ptr addrspace(5) %4, !243, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !244)
  store float %1, ptr %7, align 4
    #dbg_declare(ptr addrspace(5) %5, !245, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !246)
  %9 = load float, ptr %7, align 4, !dbg !247
  %10 = fmul contract float %9, 2.000000e+00, !dbg !248
  %11 = load ptr, ptr %6, align 8, !dbg !249
  %12 = call i32 @llvm.amdgcn.workitem.id.x(), !dbg !250
  %13 = zext i32 %12 to i64, !dbg !249
  %14 = getelementptr inbounds nuw float, ptr %11, i64 %13, !dbg !249
  store float %10, ptr %14, align 4, !dbg !251
  ret void, !dbg !252
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind optnone uwtable
define protected amdgpu_kernel void @_Z4fillIlLi3EEvPT_S0_(ptr addrspace(1) noundef %0, i64 noundef %1) #2 comdat !dbg !253 {
  %3 = alloca ptr, align 8, addrspace(5)
  %4 = alloca ptr, align 8, addrspace(5)
  %5 = alloca i64, align 8, addrspace(5)
  %6 = addrspacecast ptr addrspace(5) %4 to ptr
  %7 = addrspacecast ptr addrspace(5) %5 to ptr
  store ptr addrspace(1) %0, ptr addrspace(5) %3, align 8
  %8 = load ptr, ptr addrspace(5) %3, align 8
  store ptr %8, ptr %6, align 8
    #dbg_declare(ptr addrspace(5) %4, !261, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !262)
  store i64 %1, ptr %7, align 8
    #dbg_declare(ptr addrspace(5) %5, !263, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !264)
  %9 = load i64, ptr %7, align 8, !dbg !265
  %10 = mul nsw i64 %9, 3, !dbg !266
  %11 = load ptr, ptr %6, align 8, !dbg !267
  %12 = call i32 @llvm.amdgcn.workitem.id.x(), !dbg !268
  %13 = zext i32 %12 to i64, !dbg !267
  %14 = getelementptr inbounds nuw i64, ptr %11, i64 %13, !dbg !267
  store i64 %10, ptr %14, align 8, !dbg !269
  ret void, !dbg !270
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind optnone uwtable
define amdgpu_kernel void @_ZL10file_localPi(ptr addrspace(1) noundef %0) #2 comdat !dbg !271 {
  %2 = alloca ptr, align 8, addrspace(5)
  %3 = alloca ptr, align 8, addrspace(5)
  %4 = addrspacecast ptr addrspace(5) %3 to ptr
  store ptr addrspace(1) %0, ptr addrspace(5) %2, align 8
  %5 = load ptr, ptr addrspace(5) %2, align 8
  store ptr %5, ptr %4, align 8
    #dbg_declare(ptr addrspace(5) %3, !275, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !276)
  %6 = load ptr, ptr %4, align 8, !dbg !277
  store i32 1, ptr %6, align 4, !dbg !278
  ret void, !dbg !279
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind optnone uwtable
define amdgpu_kernel void @_ZN12_GLOBAL__N_17anon_nsEPi(ptr addrspace(1) noundef %0) #2 comdat !dbg !280 {
  %2 = alloca ptr, align 8, addrspace(5)
  %3 = alloca ptr, align 8, addrspace(5)
  %4 = addrspacecast ptr addrspace(5) %3 to ptr
  store ptr addrspace(1) %0, ptr addrspace(5) %2, align 8
  %5 = load ptr, ptr addrspace(5) %2, align 8
  store ptr %5, ptr %4, align 8
    #dbg_declare(ptr addrspace(5) %3, !282, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !283)
  %6 = load ptr, ptr %4, align 8, !dbg !284
  store i32 2, ptr %6, align 4, !dbg !285
  ret void, !dbg !286
}

; Function Attrs: convergent nounwind
declare protected amdgpu_kernel void @declared_only(ptr noundef) #4

attributes #0 = { convergent mustprogress noinline nounwind optnone uwtable "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx906" "uniform-work-group-size" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { convergent mustprogress noinline norecurse nounwind optnone uwtable "amdgpu-flat-work-group-size"="1,1024" "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx906" "uniform-work-group-size" }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { convergent nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx906" "uniform-work-group-size" }
attributes #5 = { convergent nounwind "uniform-work-group-size" }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!32, !33, !34, !35, !36, !37, !38}
!llvm.ident = !{!39}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef))
!1 = distinct !DIGlobalVariable(name: "counter", scope: !2, file: !3, line: 11, type: !11, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_HIP, file: !3, producer: "clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e)", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, enums: !4, retainedTypes: !10, globals: !13, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "src/kernels.cu", directory: ".", checksumkind: CSK_MD5, checksum: "07f8df87d805d717de85db4c3336628e")
!4 = !{!5}
!5 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "Mode", file: !3, line: 10, baseType: !6, size: 8, flags: DIFlagEnumClass, elements: !7, identifier: "_ZTS4Mode")
!6 = !DIBasicType(name: "unsigned char", size: 8, encoding: DW_ATE_unsigned_char)
!7 = !{!8, !9}
!8 = !DIEnumerator(name: "A", value: 0, isUnsigned: true)
!9 = !DIEnumerator(name: "B", value: 1, isUnsigned: true)
!10 = !{!11, !12}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64, dwarfAddressSpace: 1)
!13 = !{!0, !14, !20}
!14 = !DIGlobalVariableExpression(var: !15, expr: !DIExpression())
!15 = distinct !DIGlobalVariable(name: "table", scope: !2, file: !3, line: 12, type: !16, isLocal: false, isDefinition: true)
!16 = !DICompositeType(tag: DW_TAG_array_type, baseType: !17, size: 128, elements: !18)
!17 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!18 = !{!19}
!19 = !DISubrange(count: 4)
!20 = !DIGlobalVariableExpression(var: !21, expr: !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef))
!21 = distinct !DIGlobalVariable(name: "address_of_declared", scope: !2, file: !3, line: 27, type: !12, isLocal: false, isDefinition: true)
!22 = !DIGlobalVariableExpression(var: !23, expr: !DIExpression(DW_OP_constu, 3, DW_OP_swap, DW_OP_xderef))
!23 = distinct !DIGlobalVariable(name: "s", scope: !24, file: !3, line: 20, type: !29, isLocal: true, isDefinition: true)
!24 = distinct !DISubprogram(name: "bounded", scope: !3, file: !3, line: 20, type: !25, scopeLine: 20, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !28)
!25 = !DISubroutineType(types: !26)
!26 = !{null, !27}
!27 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !17, size: 64, dwarfAddressSpace: 1)
!28 = !{!22}
!29 = !DICompositeType(tag: DW_TAG_array_type, baseType: !17, size: 4096, elements: !30)
!30 = !{!31}
!31 = !DISubrange(count: 128)
!32 = !{i32 1, !"amdhsa_code_object_version", i32 600}
!33 = !{i32 1, !"amdgpu_printf_kind", !"hostcall"}
!34 = !{i32 7, !"Dwarf Version", i32 5}
!35 = !{i32 2, !"Debug Info Version", i32 3}
!36 = !{i32 8, !"PIC Level", i32 2}
!37 = !{i32 7, !"uwtable", i32 2}
!38 = !{i32 7, !"frame-pointer", i32 2}
!39 = !{!"clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e)"}
!40 = distinct !DISubprogram(name: "helper", linkageName: "_Z6helperf", scope: !3, file: !3, line: 13, type: !41, scopeLine: 13, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !43)
!41 = !DISubroutineType(types: !42)
!42 = !{!17, !17}
!43 = !{}
!44 = !DILocalVariable(name: "x", arg: 1, scope: !40, file: !3, line: 13, type: !17)
!45 = !DILocation(line: 13, column: 57, scope: !40)
!46 = !DILocation(line: 13, column: 69, scope: !40)
!47 = !DILocation(line: 13, column: 79, scope: !40)
!48 = !DILocation(line: 13, column: 83, scope: !40)
!49 = !DILocation(line: 13, column: 73, scope: !40)
!50 = !DILocation(line: 13, column: 71, scope: !40)
!51 = !DILocation(line: 13, column: 62, scope: !40)
!52 = distinct !DISubprogram(name: "saxpy", scope: !3, file: !3, line: 14, type: !53, scopeLine: 14, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !43)
!53 = !DISubroutineType(types: !54)
!54 = !{null, !11, !17, !55, !27}
!55 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !56)
!56 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !57, size: 64, dwarfAddressSpace: 1)
!57 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !17)
!58 = !DILocalVariable(name: "n", arg: 1, scope: !52, file: !3, line: 14, type: !11)
!59 = !DILocation(line: 14, column: 38, scope: !52)
!60 = !DILocalVariable(name: "a", arg: 2, scope: !52, file: !3, line: 14, type: !17)
!61 = !DILocation(line: 14, column: 47, scope: !52)
!62 = !DILocalVariable(name: "x", arg: 3, scope: !52, file: !3, line: 14, type: !55)
!63 = !DILocation(line: 14, column: 76, scope: !52)
!64 = !DILocalVariable(name: "y", arg: 4, scope: !52, file: !3, line: 14, type: !27)
!65 = !DILocation(line: 14, column: 86, scope: !52)
!66 = !DILocation(line: 14, column: 100, scope: !67)
!67 = distinct !DILexicalBlock(scope: !52, file: !3, line: 14, column: 95)
!68 = !DILocation(line: 14, column: 106, scope: !67)
!69 = !DILocation(line: 14, column: 104, scope: !67)
!70 = !DILocation(line: 14, column: 119, scope: !67)
!71 = !DILocation(line: 14, column: 130, scope: !67)
!72 = !DILocation(line: 14, column: 132, scope: !67)
!73 = !DILocation(line: 14, column: 123, scope: !67)
!74 = !DILocation(line: 14, column: 121, scope: !67)
!75 = !DILocation(line: 14, column: 109, scope: !67)
!76 = !DILocation(line: 14, column: 111, scope: !67)
!77 = !DILocation(line: 14, column: 116, scope: !67)
!78 = !DILocation(line: 14, column: 139, scope: !52)
!79 = distinct !DISubprogram(name: "no_args", scope: !3, file: !3, line: 15, type: !80, scopeLine: 15, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2)
!80 = !DISubroutineType(types: !81)
!81 = !{null}
!82 = !DILocation(line: 15, column: 47, scope: !79)
!83 = !DILocation(line: 15, column: 51, scope: !79)
!84 = distinct !DISubprogram(name: "scalars", scope: !3, file: !3, line: 16, type: !85, scopeLine: 16, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !43)
!85 = !DISubroutineType(types: !86)
!86 = !{null, !87, !88, !89, !90, !91, !5, !92, !93, !94}
!87 = !DIBasicType(name: "bool", size: 8, encoding: DW_ATE_boolean)
!88 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!89 = !DIBasicType(name: "unsigned short", size: 16, encoding: DW_ATE_unsigned)
!90 = !DIBasicType(name: "long long", size: 64, encoding: DW_ATE_signed)
!91 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!92 = !DIBasicType(name: "__int128", size: 128, encoding: DW_ATE_signed)
!93 = !DIBasicType(name: "_Float16", size: 16, encoding: DW_ATE_float)
!94 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !11, size: 64, dwarfAddressSpace: 1)
!95 = !DILocalVariable(name: "b", arg: 1, scope: !84, file: !3, line: 16, type: !87)
!96 = !DILocation(line: 16, column: 41, scope: !84)
!97 = !DILocalVariable(name: "c", arg: 2, scope: !84, file: !3, line: 16, type: !88)
!98 = !DILocation(line: 16, column: 49, scope: !84)
!99 = !DILocalVariable(name: "s", arg: 3, scope: !84, file: !3, line: 16, type: !89)
!100 = !DILocation(line: 16, column: 67, scope: !84)
!101 = !DILocalVariable(name: "l", arg: 4, scope: !84, file: !3, line: 16, type: !90)
!102 = !DILocation(line: 16, column: 80, scope: !84)
!103 = !DILocalVariable(name: "d", arg: 5, scope: !84, file: !3, line: 16, type: !91)
!104 = !DILocation(line: 16, column: 90, scope: !84)
!105 = !DILocalVariable(name: "m", arg: 6, scope: !84, file: !3, line: 16, type: !5)
!106 = !DILocation(line: 16, column: 98, scope: !84)
!107 = !DILocalVariable(name: "w", arg: 7, scope: !84, file: !3, line: 16, type: !92)
!108 = !DILocation(line: 16, column: 110, scope: !84)
!109 = !DILocalVariable(name: "h", arg: 8, scope: !84, file: !3, line: 16, type: !93)
!110 = !DILocation(line: 16, column: 122, scope: !84)
!111 = !DILocalVariable(name: "r", arg: 9, scope: !84, file: !3, line: 16, type: !94)
!112 = !DILocation(line: 16, column: 130, scope: !84)
!113 = !DILocation(line: 16, column: 139, scope: !84)
!114 = !DILocation(line: 16, column: 143, scope: !84)
!115 = !DILocation(line: 16, column: 141, scope: !84)
!116 = !DILocation(line: 16, column: 147, scope: !84)
!117 = !DILocation(line: 16, column: 145, scope: !84)
!118 = !DILocation(line: 16, column: 151, scope: !84)
!119 = !DILocation(line: 16, column: 149, scope: !84)
!120 = !DILocation(line: 16, column: 155, scope: !84)
!121 = !DILocation(line: 16, column: 153, scope: !84)
!122 = !DILocation(line: 16, column: 164, scope: !84)
!123 = !DILocation(line: 16, column: 159, scope: !84)
!124 = !DILocation(line: 16, column: 157, scope: !84)
!125 = !DILocation(line: 16, column: 173, scope: !84)
!126 = !DILocation(line: 16, column: 168, scope: !84)
!127 = !DILocation(line: 16, column: 166, scope: !84)
!128 = !DILocation(line: 16, column: 135, scope: !84)
!129 = !{i64 4}
!130 = !DILocation(line: 16, column: 137, scope: !84)
!131 = !DILocation(line: 16, column: 176, scope: !84)
!132 = distinct !DISubprogram(name: "by_value", scope: !3, file: !3, line: 17, type: !133, scopeLine: 17, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !43)
!133 = !DISubroutineType(types: !134)
!134 = !{null, !88, !135, !143, !146, !150, !153, !154, !11}
!135 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Params", file: !3, line: 2, size: 256, flags: DIFlagTypePassByValue, elements: !136, identifier: "_ZTS6Params")
!136 = !{!137, !138, !139}
!137 = !DIDerivedType(tag: DW_TAG_member, name: "tag", scope: !135, file: !3, line: 2, baseType: !88, size: 8)
!138 = !DIDerivedType(tag: DW_TAG_member, name: "scale", scope: !135, file: !3, line: 2, baseType: !91, size: 64, offset: 64)
!139 = !DIDerivedType(tag: DW_TAG_member, name: "n", scope: !135, file: !3, line: 2, baseType: !140, size: 96, offset: 128)
!140 = !DICompositeType(tag: DW_TAG_array_type, baseType: !11, size: 96, elements: !141)
!141 = !{!142}
!142 = !DISubrange(count: 3)
!143 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Wide", file: !3, line: 3, size: 512, align: 512, flags: DIFlagTypePassByValue, elements: !144, identifier: "_ZTS4Wide")
!144 = !{!145}
!145 = !DIDerivedType(tag: DW_TAG_member, name: "v", scope: !143, file: !3, line: 3, baseType: !16, size: 128)
!146 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Tight", file: !3, line: 4, size: 40, flags: DIFlagTypePassByValue, elements: !147, identifier: "_ZTS5Tight")
!147 = !{!148, !149}
!148 = !DIDerivedType(tag: DW_TAG_member, name: "c", scope: !146, file: !3, line: 4, baseType: !88, size: 8)
!149 = !DIDerivedType(tag: DW_TAG_member, name: "i", scope: !146, file: !3, line: 4, baseType: !11, size: 32, offset: 8)
!150 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "One", file: !3, line: 5, size: 64, flags: DIFlagTypePassByValue, elements: !151, identifier: "_ZTS3One")
!151 = !{!152}
!152 = !DIDerivedType(tag: DW_TAG_member, name: "p", scope: !150, file: !3, line: 5, baseType: !27, size: 64)
!153 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Empty", file: !3, line: 6, size: 8, flags: DIFlagTypePassByValue, elements: !43, identifier: "_ZTS5Empty")
!154 = distinct !DICompositeType(tag: DW_TAG_union_type, name: "Either", file: !3, line: 7, size: 64, flags: DIFlagTypePassByValue, elements: !155, identifier: "_ZTS6Either")
!155 = !{!156, !157}
!156 = !DIDerivedType(tag: DW_TAG_member, name: "i", scope: !154, file: !3, line: 7, baseType: !11, size: 32)
!157 = !DIDerivedType(tag: DW_TAG_member, name: "d", scope: !154, file: !3, line: 7, baseType: !91, size: 64)
!158 = !DILocalVariable(name: "c", arg: 1, scope: !132, file: !3, line: 17, type: !88)
!159 = !DILocation(line: 17, column: 42, scope: !132)
!160 = !DILocalVariable(name: "p", arg: 2, scope: !132, file: !3, line: 17, type: !135)
!161 = !DILocation(line: 17, column: 52, scope: !132)
!162 = !DILocalVariable(name: "w", arg: 3, scope: !132, file: !3, line: 17, type: !143)
!163 = !DILocation(line: 17, column: 60, scope: !132)
!164 = !DILocalVariable(name: "t", arg: 4, scope: !132, file: !3, line: 17, type: !146)
!165 = !DILocation(line: 17, column: 69, scope: !132)
!166 = !DILocalVariable(name: "o", arg: 5, scope: !132, file: !3, line: 17, type: !150)
!167 = !DILocation(line: 17, column: 76, scope: !132)
!168 = !DILocalVariable(name: "e", arg: 6, scope: !132, file: !3, line: 17, type: !153)
!169 = !DILocation(line: 17, column: 85, scope: !132)
!170 = !DILocalVariable(name: "u", arg: 7, scope: !132, file: !3, line: 17, type: !154)
!171 = !DILocation(line: 17, column: 95, scope: !132)
!172 = !DILocalVariable(name: "last", arg: 8, scope: !132, file: !3, line: 17, type: !11)
!173 = !DILocation(line: 17, column: 102, scope: !132)
!174 = !DILocation(line: 17, column: 119, scope: !132)
!175 = !DILocation(line: 17, column: 125, scope: !132)
!176 = !DILocation(line: 17, column: 121, scope: !132)
!177 = !DILocation(line: 17, column: 135, scope: !132)
!178 = !DILocation(line: 17, column: 133, scope: !132)
!179 = !DILocation(line: 17, column: 131, scope: !132)
!180 = !DILocation(line: 17, column: 144, scope: !132)
!181 = !DILocation(line: 17, column: 142, scope: !132)
!182 = !DILocation(line: 17, column: 140, scope: !132)
!183 = !DILocation(line: 17, column: 150, scope: !132)
!184 = !DILocation(line: 17, column: 148, scope: !132)
!185 = !DILocation(line: 17, column: 146, scope: !132)
!186 = !DILocation(line: 17, column: 154, scope: !132)
!187 = !DILocation(line: 17, column: 152, scope: !132)
!188 = !DILocation(line: 17, column: 112, scope: !132)
!189 = !DILocation(line: 17, column: 110, scope: !132)
!190 = !DILocation(line: 17, column: 117, scope: !132)
!191 = !DILocation(line: 17, column: 160, scope: !132)
!192 = distinct !DISubprogram(name: "vectors", scope: !3, file: !3, line: 18, type: !193, scopeLine: 18, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !43)
!193 = !DISubroutineType(types: !194)
!194 = !{null, !195, !197, !27}
!195 = !DIDerivedType(tag: DW_TAG_typedef, name: "float3v", file: !3, line: 8, baseType: !196)
!196 = !DICompositeType(tag: DW_TAG_array_type, baseType: !17, size: 128, flags: DIFlagVector, elements: !141)
!197 = !DIDerivedType(tag: DW_TAG_typedef, name: "float4v", file: !3, line: 9, baseType: !198)
!198 = !DICompositeType(tag: DW_TAG_array_type, baseType: !17, size: 128, flags: DIFlagVector, elements: !18)
!199 = !DILocalVariable(name: "a", arg: 1, scope: !192, file: !3, line: 18, type: !195)
!200 = !DILocation(line: 18, column: 44, scope: !192)
!201 = !DILocalVariable(name: "b", arg: 2, scope: !192, file: !3, line: 18, type: !197)
!202 = !DILocation(line: 18, column: 55, scope: !192)
!203 = !DILocalVariable(name: "o", arg: 3, scope: !192, file: !3, line: 18, type: !27)
!204 = !DILocation(line: 18, column: 65, scope: !192)
!205 = !DILocation(line: 18, column: 75, scope: !192)
!206 = !DILocation(line: 18, column: 81, scope: !192)
!207 = !DILocation(line: 18, column: 79, scope: !192)
!208 = !DILocation(line: 18, column: 71, scope: !192)
!209 = !DILocation(line: 18, column: 73, scope: !192)
!210 = !DILocation(line: 18, column: 86, scope: !192)
!211 = distinct !DISubprogram(name: "grid_const", scope: !3, file: !3, line: 19, type: !212, scopeLine: 19, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !43)
!212 = !DISubroutineType(types: !213)
!213 = !{null, !214, !215}
!214 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !135)
!215 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !91, size: 64, dwarfAddressSpace: 1)
!216 = !DILocalVariable(name: "p", arg: 1, scope: !211, file: !3, line: 19, type: !214)
!217 = !DILocation(line: 19, column: 70, scope: !211)
!218 = !DILocalVariable(name: "o", arg: 2, scope: !211, file: !3, line: 19, type: !215)
!219 = !DILocation(line: 19, column: 81, scope: !211)
!220 = !DILocation(line: 19, column: 93, scope: !211)
!221 = !DILocation(line: 19, column: 87, scope: !211)
!222 = !DILocation(line: 19, column: 89, scope: !211)
!223 = !DILocation(line: 19, column: 100, scope: !211)
!224 = !DILocalVariable(name: "o", arg: 1, scope: !24, file: !3, line: 20, type: !27)
!225 = !DILocation(line: 20, column: 69, scope: !24)
!226 = !DILocation(line: 20, column: 108, scope: !24)
!227 = !DILocation(line: 20, column: 110, scope: !24)
!228 = !DILocation(line: 20, column: 101, scope: !24)
!229 = !DILocation(line: 20, column: 99, scope: !24)
!230 = !DILocation(line: 20, column: 106, scope: !24)
!231 = !DILocation(line: 20, column: 131, scope: !24)
!232 = !DILocation(line: 20, column: 129, scope: !24)
!233 = !DILocation(line: 20, column: 123, scope: !24)
!234 = !DILocation(line: 20, column: 116, scope: !24)
!235 = !DILocation(line: 20, column: 121, scope: !24)
!236 = !DILocation(line: 20, column: 137, scope: !24)
!237 = distinct !DISubprogram(name: "fill<float, 2>", linkageName: "_Z4fillIfLi2EEvPT_S0_", scope: !3, file: !3, line: 21, type: !238, scopeLine: 21, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, templateParams: !240, retainedNodes: !43)
!238 = !DISubroutineType(types: !239)
!239 = !{null, !27, !17}
!240 = !{!241, !242}
!241 = !DITemplateTypeParameter(name: "T", type: !17)
!242 = !DITemplateValueParameter(name: "N", type: !11, value: i32 2)
!243 = !DILocalVariable(name: "o", arg: 1, scope: !237, file: !3, line: 21, type: !27)
!244 = !DILocation(line: 21, column: 51, scope: !237)
!245 = !DILocalVariable(name: "v", arg: 2, scope: !237, file: !3, line: 21, type: !17)
!246 = !DILocation(line: 21, column: 56, scope: !237)
!247 = !DILocation(line: 21, column: 70, scope: !237)
!248 = !DILocation(line: 21, column: 72, scope: !237)
!249 = !DILocation(line: 21, column: 61, scope: !237)
!250 = !DILocation(line: 21, column: 63, scope: !237)
!251 = !DILocation(line: 21, column: 68, scope: !237)
!252 = !DILocation(line: 21, column: 77, scope: !237)
!253 = distinct !DISubprogram(name: "fill<long, 3>", linkageName: "_Z4fillIlLi3EEvPT_S0_", scope: !3, file: !3, line: 21, type: !254, scopeLine: 21, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, templateParams: !258, retainedNodes: !43)
!254 = !DISubroutineType(types: !255)
!255 = !{null, !256, !257}
!256 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !257, size: 64, dwarfAddressSpace: 1)
!257 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!258 = !{!259, !260}
!259 = !DITemplateTypeParameter(name: "T", type: !257)
!260 = !DITemplateValueParameter(name: "N", type: !11, value: i32 3)
!261 = !DILocalVariable(name: "o", arg: 1, scope: !253, file: !3, line: 21, type: !256)
!262 = !DILocation(line: 21, column: 51, scope: !253)
!263 = !DILocalVariable(name: "v", arg: 2, scope: !253, file: !3, line: 21, type: !257)
!264 = !DILocation(line: 21, column: 56, scope: !253)
!265 = !DILocation(line: 21, column: 70, scope: !253)
!266 = !DILocation(line: 21, column: 72, scope: !253)
!267 = !DILocation(line: 21, column: 61, scope: !253)
!268 = !DILocation(line: 21, column: 63, scope: !253)
!269 = !DILocation(line: 21, column: 68, scope: !253)
!270 = !DILocation(line: 21, column: 77, scope: !253)
!271 = distinct !DISubprogram(name: "file_local", linkageName: "_ZL10file_localPi", scope: !3, file: !3, line: 24, type: !272, scopeLine: 24, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !43)
!272 = !DISubroutineType(types: !273)
!273 = !{null, !274}
!274 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !11, size: 64, dwarfAddressSpace: 1)
!275 = !DILocalVariable(name: "o", arg: 1, scope: !271, file: !3, line: 24, type: !274)
!276 = !DILocation(line: 24, column: 62, scope: !271)
!277 = !DILocation(line: 24, column: 68, scope: !271)
!278 = !DILocation(line: 24, column: 70, scope: !271)
!279 = !DILocation(line: 24, column: 75, scope: !271)
!280 = distinct !DISubprogram(name: "anon_ns", linkageName: "_ZN12_GLOBAL__N_17anon_nsEPi", scope: !281, file: !3, line: 25, type: !272, scopeLine: 25, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !43)
!281 = !DINamespace(scope: null)
!282 = !DILocalVariable(name: "o", arg: 1, scope: !280, file: !3, line: 25, type: !274)
!283 = !DILocation(line: 25, column: 64, scope: !280)
!284 = !DILocation(line: 25, column: 70, scope: !280)
!285 = !DILocation(line: 25, column: 72, scope: !280)
!286 = !DILocation(line: 25, column: 77, scope: !280)
