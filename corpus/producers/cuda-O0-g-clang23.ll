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

$_ZL10file_localPi = comdat any

$_ZN12_GLOBAL__N_17anon_nsEPi = comdat any

@counter = dso_local addrspace(1) externally_initialized global i32 0, align 4, !dbg !0
@table = dso_local addrspace(4) externally_initialized constant [4 x float] [float 1.000000e+00, float 2.000000e+00, float 3.000000e+00, float 4.000000e+00], align 4, !dbg !14
@_ZZ7boundedE1s = internal addrspace(3) global [128 x float] undef, align 4, !dbg !22
@address_of_declared = dso_local addrspace(1) externally_initialized global ptr @declared_only, align 8, !dbg !20
@llvm.compiler.used = appending global [4 x ptr] [ptr @_ZL10file_localPi, ptr @_ZN12_GLOBAL__N_17anon_nsEPi, ptr addrspacecast (ptr addrspace(1) @counter to ptr), ptr addrspacecast (ptr addrspace(4) @table to ptr)], section "llvm.metadata"

; Function Attrs: convergent mustprogress noinline nounwind optnone
define dso_local noundef float @_Z6helperf(float noundef %0) #0 !dbg !37 {
  %2 = alloca float, align 4
  store float %0, ptr %2, align 4
    #dbg_declare(ptr %2, !41, !DIExpression(), !42)
  %3 = load float, ptr %2, align 4, !dbg !43
  %4 = call i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !44
  %5 = and i32 %4, 3, !dbg !45
  %6 = sext i32 %5 to i64, !dbg !46
  %7 = getelementptr inbounds [4 x float], ptr addrspacecast (ptr addrspace(4) @table to ptr), i64 0, i64 %6, !dbg !46
  %8 = load float, ptr %7, align 4, !dbg !46
  %9 = fmul contract float %3, %8, !dbg !47
  ret float %9, !dbg !48
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

; Function Attrs: convergent mustprogress noinline norecurse nounwind optnone
define dso_local ptx_kernel void @saxpy(i32 noundef %0, float noundef %1, ptr noalias noundef %2, ptr noundef %3) #2 !dbg !49 {
  %5 = alloca i32, align 4
  %6 = alloca float, align 4
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  store i32 %0, ptr %5, align 4
    #dbg_declare(ptr %5, !55, !DIExpression(), !56)
  store float %1, ptr %6, align 4
    #dbg_declare(ptr %6, !57, !DIExpression(), !58)
  store ptr %2, ptr %7, align 8
    #dbg_declare(ptr %7, !59, !DIExpression(), !60)
  store ptr %3, ptr %8, align 8
    #dbg_declare(ptr %8, !61, !DIExpression(), !62)
  %9 = call i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !63
  %10 = load i32, ptr %5, align 4, !dbg !65
  %11 = icmp slt i32 %9, %10, !dbg !66
  br i1 %11, label %12, label %27, !dbg !66

12:                                               ; preds = %4
  %13 = load float, ptr %6, align 4, !dbg !67
  %14 = load ptr, ptr %7, align 8, !dbg !68
  %15 = call i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !69
  %16 = sext i32 %15 to i64, !dbg !68
  %17 = getelementptr inbounds float, ptr %14, i64 %16, !dbg !68
  %18 = load float, ptr %17, align 4, !dbg !68
  %19 = call contract noundef float @_Z6helperf(float noundef %18) #5, !dbg !70
  %20 = fmul contract float %13, %19, !dbg !71
  %21 = load ptr, ptr %8, align 8, !dbg !72
  %22 = call i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !73
  %23 = sext i32 %22 to i64, !dbg !72
  %24 = getelementptr inbounds float, ptr %21, i64 %23, !dbg !72
  %25 = load float, ptr %24, align 4, !dbg !74
  %26 = fadd contract float %25, %20, !dbg !74
  store float %26, ptr %24, align 4, !dbg !74
  br label %27, !dbg !72

27:                                               ; preds = %12, %4
  ret void, !dbg !75
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind optnone
define dso_local ptx_kernel void @no_args() #2 !dbg !76 {
  %1 = load i32, ptr addrspacecast (ptr addrspace(1) @counter to ptr), align 4, !dbg !79
  %2 = add nsw i32 %1, 1, !dbg !79
  store i32 %2, ptr addrspacecast (ptr addrspace(1) @counter to ptr), align 4, !dbg !79
  ret void, !dbg !80
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind optnone
define dso_local ptx_kernel void @scalars(i1 noundef zeroext %0, i8 noundef signext %1, i16 noundef zeroext %2, i64 noundef %3, double noundef %4, i8 noundef zeroext %5, i128 noundef %6, half noundef %7, ptr noundef nonnull align 4 dereferenceable(4) %8) #2 !dbg !81 {
  %10 = alloca i8, align 1
  %11 = alloca i8, align 1
  %12 = alloca i16, align 2
  %13 = alloca i64, align 8
  %14 = alloca double, align 8
  %15 = alloca i8, align 1
  %16 = alloca i128, align 16
  %17 = alloca half, align 2
  %18 = alloca ptr, align 8
  %19 = zext i1 %0 to i8
  store i8 %19, ptr %10, align 1
    #dbg_declare(ptr %10, !92, !DIExpression(), !93)
  store i8 %1, ptr %11, align 1
    #dbg_declare(ptr %11, !94, !DIExpression(), !95)
  store i16 %2, ptr %12, align 2
    #dbg_declare(ptr %12, !96, !DIExpression(), !97)
  store i64 %3, ptr %13, align 8
    #dbg_declare(ptr %13, !98, !DIExpression(), !99)
  store double %4, ptr %14, align 8
    #dbg_declare(ptr %14, !100, !DIExpression(), !101)
  store i8 %5, ptr %15, align 1
    #dbg_declare(ptr %15, !102, !DIExpression(), !103)
  store i128 %6, ptr %16, align 16
    #dbg_declare(ptr %16, !104, !DIExpression(), !105)
  store half %7, ptr %17, align 2
    #dbg_declare(ptr %17, !106, !DIExpression(), !107)
  store ptr %8, ptr %18, align 8
    #dbg_declare(ptr %18, !108, !DIExpression(), !109)
  %20 = load i8, ptr %10, align 1, !dbg !110
  %21 = icmp ne i8 %20, 0, !dbg !110
  %22 = zext i1 %21 to i32, !dbg !110
  %23 = load i8, ptr %11, align 1, !dbg !111
  %24 = sext i8 %23 to i32, !dbg !111
  %25 = add nsw i32 %22, %24, !dbg !112
  %26 = load i16, ptr %12, align 2, !dbg !113
  %27 = zext i16 %26 to i32, !dbg !113
  %28 = add nsw i32 %25, %27, !dbg !114
  %29 = sext i32 %28 to i64, !dbg !110
  %30 = load i64, ptr %13, align 8, !dbg !115
  %31 = add nsw i64 %29, %30, !dbg !116
  %32 = sitofp contract i64 %31 to double, !dbg !110
  %33 = load double, ptr %14, align 8, !dbg !117
  %34 = fadd contract double %32, %33, !dbg !118
  %35 = load i8, ptr %15, align 1, !dbg !119
  %36 = zext i8 %35 to i32, !dbg !120
  %37 = sitofp contract i32 %36 to double, !dbg !120
  %38 = fadd contract double %34, %37, !dbg !121
  %39 = load i128, ptr %16, align 16, !dbg !122
  %40 = trunc i128 %39 to i32, !dbg !122
  %41 = sitofp contract i32 %40 to double, !dbg !123
  %42 = fadd contract double %38, %41, !dbg !124
  %43 = fptosi double %42 to i32, !dbg !110
  %44 = load ptr, ptr %18, align 8, !dbg !125, !nonnull !40, !align !126
  store i32 %43, ptr %44, align 4, !dbg !127
  ret void, !dbg !128
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind optnone
define dso_local ptx_kernel void @by_value(i8 noundef signext %0, ptr noundef byval(%struct.Params) align 8 %1, ptr noundef byval(%struct.Wide) align 64 %2, ptr noundef byval(%struct.Tight) align 1 %3, ptr noundef byval(%struct.One) align 8 %4, ptr noundef byval(%struct.Empty) align 1 %5, ptr noundef byval(%union.Either) align 8 %6, i32 noundef %7) #2 !dbg !129 {
  %9 = alloca i8, align 1
  %10 = alloca i32, align 4
  store i8 %0, ptr %9, align 1
    #dbg_declare(ptr %9, !155, !DIExpression(), !156)
    #dbg_declare(ptr %1, !157, !DIExpression(), !158)
    #dbg_declare(ptr %2, !159, !DIExpression(), !160)
    #dbg_declare(ptr %3, !161, !DIExpression(), !162)
    #dbg_declare(ptr %4, !163, !DIExpression(), !164)
    #dbg_declare(ptr %5, !165, !DIExpression(), !166)
    #dbg_declare(ptr %6, !167, !DIExpression(), !168)
  store i32 %7, ptr %10, align 4
    #dbg_declare(ptr %10, !169, !DIExpression(), !170)
  %11 = load i8, ptr %9, align 1, !dbg !171
  %12 = sext i8 %11 to i32, !dbg !171
  %13 = sitofp contract i32 %12 to double, !dbg !171
  %14 = getelementptr inbounds nuw %struct.Params, ptr %1, i32 0, i32 1, !dbg !172
  %15 = load double, ptr %14, align 8, !dbg !172
  %16 = fadd contract double %13, %15, !dbg !173
  %17 = getelementptr inbounds nuw %struct.Wide, ptr %2, i32 0, i32 0, !dbg !174
  %18 = getelementptr inbounds [4 x float], ptr %17, i64 0, i64 1, !dbg !175
  %19 = load float, ptr %18, align 4, !dbg !175
  %20 = fpext contract float %19 to double, !dbg !175
  %21 = fadd contract double %16, %20, !dbg !176
  %22 = getelementptr inbounds nuw %struct.Tight, ptr %3, i32 0, i32 1, !dbg !177
  %23 = load i32, ptr %22, align 1, !dbg !177
  %24 = sitofp contract i32 %23 to double, !dbg !178
  %25 = fadd contract double %21, %24, !dbg !179
  %26 = load i32, ptr %6, align 8, !dbg !180
  %27 = sitofp contract i32 %26 to double, !dbg !181
  %28 = fadd contract double %25, %27, !dbg !182
  %29 = load i32, ptr %10, align 4, !dbg !183
  %30 = sitofp contract i32 %29 to double, !dbg !183
  %31 = fadd contract double %28, %30, !dbg !184
  %32 = fptrunc contract double %31 to float, !dbg !171
  %33 = getelementptr inbounds nuw %struct.One, ptr %4, i32 0, i32 0, !dbg !185
  %34 = load ptr, ptr %33, align 8, !dbg !185
  %35 = getelementptr inbounds float, ptr %34, i64 0, !dbg !186
  store float %32, ptr %35, align 4, !dbg !187
  ret void, !dbg !188
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind optnone
define dso_local ptx_kernel void @vectors(<3 x float> noundef %0, <4 x float> noundef %1, ptr noundef %2) #2 !dbg !189 {
  %4 = alloca <3 x float>, align 16
  %5 = alloca <4 x float>, align 16
  %6 = alloca ptr, align 8
  %7 = shufflevector <3 x float> %0, <3 x float> undef, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  store <4 x float> %7, ptr %4, align 16
    #dbg_declare(ptr %4, !196, !DIExpression(), !197)
  store <4 x float> %1, ptr %5, align 16
    #dbg_declare(ptr %5, !198, !DIExpression(), !199)
  store ptr %2, ptr %6, align 8
    #dbg_declare(ptr %6, !200, !DIExpression(), !201)
  %8 = load <3 x float>, ptr %4, align 16, !dbg !202
  %9 = extractelement <3 x float> %8, i64 0, !dbg !202
  %10 = load <4 x float>, ptr %5, align 16, !dbg !203
  %11 = extractelement <4 x float> %10, i64 3, !dbg !203
  %12 = fadd contract float %9, %11, !dbg !204
  %13 = load ptr, ptr %6, align 8, !dbg !205
  store float %12, ptr %13, align 4, !dbg !206
  ret void, !dbg !207
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind optnone
define dso_local ptx_kernel void @grid_const(ptr noundef byval(%struct.Params) align 8 "nvvm.grid_constant" %0, ptr noundef %1) #2 !dbg !208 {
  %3 = alloca ptr, align 8
    #dbg_declare(ptr %0, !213, !DIExpression(), !214)
  store ptr %1, ptr %3, align 8
    #dbg_declare(ptr %3, !215, !DIExpression(), !216)
  %4 = getelementptr inbounds nuw %struct.Params, ptr %0, i32 0, i32 1, !dbg !217
  %5 = load double, ptr %4, align 8, !dbg !217
  %6 = load ptr, ptr %3, align 8, !dbg !218
  store double %5, ptr %6, align 8, !dbg !219
  ret void, !dbg !220
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind optnone
define dso_local ptx_kernel void @bounded(ptr noundef %0) #3 !dbg !24 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
    #dbg_declare(ptr %2, !221, !DIExpression(), !222)
  %3 = load ptr, ptr %2, align 8, !dbg !223
  %4 = call i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !224
  %5 = sext i32 %4 to i64, !dbg !223
  %6 = getelementptr inbounds float, ptr %3, i64 %5, !dbg !223
  %7 = load float, ptr %6, align 4, !dbg !223
  %8 = call i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !225
  %9 = sext i32 %8 to i64, !dbg !226
  %10 = getelementptr inbounds [128 x float], ptr addrspacecast (ptr addrspace(3) @_ZZ7boundedE1s to ptr), i64 0, i64 %9, !dbg !226
  store float %7, ptr %10, align 4, !dbg !227
  %11 = call i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !228
  %12 = sub nsw i32 127, %11, !dbg !229
  %13 = sext i32 %12 to i64, !dbg !230
  %14 = getelementptr inbounds [128 x float], ptr addrspacecast (ptr addrspace(3) @_ZZ7boundedE1s to ptr), i64 0, i64 %13, !dbg !230
  %15 = load float, ptr %14, align 4, !dbg !230
  %16 = load ptr, ptr %2, align 8, !dbg !231
  %17 = getelementptr inbounds float, ptr %16, i64 0, !dbg !231
  store float %15, ptr %17, align 4, !dbg !232
  ret void, !dbg !233
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind optnone
define dso_local ptx_kernel void @_Z4fillIfLi2EEvPT_S0_(ptr noundef %0, float noundef %1) #2 comdat !dbg !234 {
  %3 = alloca ptr, align 8
  %4 = alloca float, align 4
  store ptr %0, ptr %3, align 8
    #dbg_declare(ptr %3, !240, !DIExpression(), !241)
  store float %1, ptr %4, align 4
    #dbg_declare(ptr %4, !242, !DIExpression(), !243)
  %5 = load float, ptr %4, align 4, !dbg !244
  %6 = fmul contract float %5, 2.000000e+00, !dbg !245
  %7 = load ptr, ptr %3, align 8, !dbg !246
  %8 = call i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !247
  %9 = sext i32 %8 to i64, !dbg !246
  %10 = getelementptr inbounds float, ptr %7, i64 %9, !dbg !246
  store float %6, ptr %10, align 4, !dbg !248
  ret void, !dbg !249
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind optnone
define dso_local ptx_kernel void @_Z4fillIlLi3EEvPT_S0_(ptr noundef %0, i64 noundef %1) #2 comdat !dbg !250 {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  store ptr %0, ptr %3, align 8
    #dbg_declare(ptr %3, !258, !DIExpression(), !259)
  store i64 %1, ptr %4, align 8
    #dbg_declare(ptr %4, !260, !DIExpression(), !261)
  %5 = load i64, ptr %4, align 8, !dbg !262
  %6 = mul nsw i64 %5, 3, !dbg !263
  %7 = load ptr, ptr %3, align 8, !dbg !264
  %8 = call i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !265
  %9 = sext i32 %8 to i64, !dbg !264
  %10 = getelementptr inbounds i64, ptr %7, i64 %9, !dbg !264
  store i64 %6, ptr %10, align 8, !dbg !266
  ret void, !dbg !267
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind optnone
define dso_local ptx_kernel void @_ZL10file_localPi(ptr noundef %0) #2 comdat !dbg !268 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
    #dbg_declare(ptr %2, !272, !DIExpression(), !273)
  %3 = load ptr, ptr %2, align 8, !dbg !274
  store i32 1, ptr %3, align 4, !dbg !275
  ret void, !dbg !276
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind optnone
define dso_local ptx_kernel void @_ZN12_GLOBAL__N_17anon_nsEPi(ptr noundef %0) #2 comdat !dbg !277 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
    #dbg_declare(ptr %2, !279, !DIExpression(), !280)
  %3 = load ptr, ptr %2, align 8, !dbg !281
  store i32 2, ptr %3, align 4, !dbg !282
  ret void, !dbg !283
}

; Function Attrs: convergent nounwind
declare dso_local void @declared_only(ptr noundef) #4

attributes #0 = { convergent mustprogress noinline nounwind optnone "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx70,+sm_70" "uniform-work-group-size" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { convergent mustprogress noinline norecurse nounwind optnone "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx70,+sm_70" "uniform-work-group-size" }
attributes #3 = { convergent mustprogress noinline norecurse nounwind optnone "frame-pointer"="all" "no-trapping-math"="true" "nvvm.maxntid"="128" "nvvm.minctasm"="2" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx70,+sm_70" "uniform-work-group-size" }
attributes #4 = { convergent nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx70,+sm_70" "uniform-work-group-size" }
attributes #5 = { convergent nounwind "uniform-work-group-size" }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!32, !33, !34, !35}
!llvm.ident = !{!36}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "counter", scope: !2, file: !3, line: 11, type: !11, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !3, producer: "clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e)", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, enums: !4, retainedTypes: !10, globals: !13, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "src/kernels.cu", directory: ".")
!4 = !{!5}
!5 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "Mode", file: !3, line: 10, baseType: !6, size: 8, flags: DIFlagEnumClass, elements: !7, identifier: "_ZTS4Mode")
!6 = !DIBasicType(name: "unsigned char", size: 8, encoding: DW_ATE_unsigned_char)
!7 = !{!8, !9}
!8 = !DIEnumerator(name: "A", value: 0, isUnsigned: true)
!9 = !DIEnumerator(name: "B", value: 1, isUnsigned: true)
!10 = !{!11, !12}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!13 = !{!0, !14, !20}
!14 = !DIGlobalVariableExpression(var: !15, expr: !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef))
!15 = distinct !DIGlobalVariable(name: "table", scope: !2, file: !3, line: 12, type: !16, isLocal: false, isDefinition: true)
!16 = !DICompositeType(tag: DW_TAG_array_type, baseType: !17, size: 128, elements: !18)
!17 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!18 = !{!19}
!19 = !DISubrange(count: 4)
!20 = !DIGlobalVariableExpression(var: !21, expr: !DIExpression())
!21 = distinct !DIGlobalVariable(name: "address_of_declared", scope: !2, file: !3, line: 27, type: !12, isLocal: false, isDefinition: true)
!22 = !DIGlobalVariableExpression(var: !23, expr: !DIExpression(DW_OP_constu, 8, DW_OP_swap, DW_OP_xderef))
!23 = distinct !DIGlobalVariable(name: "s", scope: !24, file: !3, line: 20, type: !29, isLocal: true, isDefinition: true)
!24 = distinct !DISubprogram(name: "bounded", scope: !3, file: !3, line: 20, type: !25, scopeLine: 20, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !28)
!25 = !DISubroutineType(types: !26)
!26 = !{null, !27}
!27 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !17, size: 64)
!28 = !{!22}
!29 = !DICompositeType(tag: DW_TAG_array_type, baseType: !17, size: 4096, elements: !30)
!30 = !{!31}
!31 = !DISubrange(count: 128)
!32 = !{i32 7, !"Dwarf Version", i32 2}
!33 = !{i32 2, !"Debug Info Version", i32 3}
!34 = !{i32 4, !"nvvm-reflect-ftz", i32 0}
!35 = !{i32 7, !"frame-pointer", i32 2}
!36 = !{!"clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e)"}
!37 = distinct !DISubprogram(name: "helper", linkageName: "_Z6helperf", scope: !3, file: !3, line: 13, type: !38, scopeLine: 13, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !40)
!38 = !DISubroutineType(types: !39)
!39 = !{!17, !17}
!40 = !{}
!41 = !DILocalVariable(name: "x", arg: 1, scope: !37, file: !3, line: 13, type: !17)
!42 = !DILocation(line: 13, column: 57, scope: !37)
!43 = !DILocation(line: 13, column: 69, scope: !37)
!44 = !DILocation(line: 13, column: 79, scope: !37)
!45 = !DILocation(line: 13, column: 83, scope: !37)
!46 = !DILocation(line: 13, column: 73, scope: !37)
!47 = !DILocation(line: 13, column: 71, scope: !37)
!48 = !DILocation(line: 13, column: 62, scope: !37)
!49 = distinct !DISubprogram(name: "saxpy", scope: !3, file: !3, line: 14, type: !50, scopeLine: 14, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !40)
!50 = !DISubroutineType(types: !51)
!51 = !{null, !11, !17, !52, !27}
!52 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !53)
!53 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !54, size: 64)
!54 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !17)
!55 = !DILocalVariable(name: "n", arg: 1, scope: !49, file: !3, line: 14, type: !11)
!56 = !DILocation(line: 14, column: 38, scope: !49)
!57 = !DILocalVariable(name: "a", arg: 2, scope: !49, file: !3, line: 14, type: !17)
!58 = !DILocation(line: 14, column: 47, scope: !49)
!59 = !DILocalVariable(name: "x", arg: 3, scope: !49, file: !3, line: 14, type: !52)
!60 = !DILocation(line: 14, column: 76, scope: !49)
!61 = !DILocalVariable(name: "y", arg: 4, scope: !49, file: !3, line: 14, type: !27)
!62 = !DILocation(line: 14, column: 86, scope: !49)
!63 = !DILocation(line: 14, column: 100, scope: !64)
!64 = distinct !DILexicalBlock(scope: !49, file: !3, line: 14, column: 95)
!65 = !DILocation(line: 14, column: 106, scope: !64)
!66 = !DILocation(line: 14, column: 104, scope: !64)
!67 = !DILocation(line: 14, column: 119, scope: !64)
!68 = !DILocation(line: 14, column: 130, scope: !64)
!69 = !DILocation(line: 14, column: 132, scope: !64)
!70 = !DILocation(line: 14, column: 123, scope: !64)
!71 = !DILocation(line: 14, column: 121, scope: !64)
!72 = !DILocation(line: 14, column: 109, scope: !64)
!73 = !DILocation(line: 14, column: 111, scope: !64)
!74 = !DILocation(line: 14, column: 116, scope: !64)
!75 = !DILocation(line: 14, column: 139, scope: !49)
!76 = distinct !DISubprogram(name: "no_args", scope: !3, file: !3, line: 15, type: !77, scopeLine: 15, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2)
!77 = !DISubroutineType(types: !78)
!78 = !{null}
!79 = !DILocation(line: 15, column: 47, scope: !76)
!80 = !DILocation(line: 15, column: 51, scope: !76)
!81 = distinct !DISubprogram(name: "scalars", scope: !3, file: !3, line: 16, type: !82, scopeLine: 16, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !40)
!82 = !DISubroutineType(types: !83)
!83 = !{null, !84, !85, !86, !87, !88, !5, !89, !90, !91}
!84 = !DIBasicType(name: "bool", size: 8, encoding: DW_ATE_boolean)
!85 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!86 = !DIBasicType(name: "unsigned short", size: 16, encoding: DW_ATE_unsigned)
!87 = !DIBasicType(name: "long long", size: 64, encoding: DW_ATE_signed)
!88 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!89 = !DIBasicType(name: "__int128", size: 128, encoding: DW_ATE_signed)
!90 = !DIBasicType(name: "_Float16", size: 16, encoding: DW_ATE_float)
!91 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !11, size: 64)
!92 = !DILocalVariable(name: "b", arg: 1, scope: !81, file: !3, line: 16, type: !84)
!93 = !DILocation(line: 16, column: 41, scope: !81)
!94 = !DILocalVariable(name: "c", arg: 2, scope: !81, file: !3, line: 16, type: !85)
!95 = !DILocation(line: 16, column: 49, scope: !81)
!96 = !DILocalVariable(name: "s", arg: 3, scope: !81, file: !3, line: 16, type: !86)
!97 = !DILocation(line: 16, column: 67, scope: !81)
!98 = !DILocalVariable(name: "l", arg: 4, scope: !81, file: !3, line: 16, type: !87)
!99 = !DILocation(line: 16, column: 80, scope: !81)
!100 = !DILocalVariable(name: "d", arg: 5, scope: !81, file: !3, line: 16, type: !88)
!101 = !DILocation(line: 16, column: 90, scope: !81)
!102 = !DILocalVariable(name: "m", arg: 6, scope: !81, file: !3, line: 16, type: !5)
!103 = !DILocation(line: 16, column: 98, scope: !81)
!104 = !DILocalVariable(name: "w", arg: 7, scope: !81, file: !3, line: 16, type: !89)
!105 = !DILocation(line: 16, column: 110, scope: !81)
!106 = !DILocalVariable(name: "h", arg: 8, scope: !81, file: !3, line: 16, type: !90)
!107 = !DILocation(line: 16, column: 122, scope: !81)
!108 = !DILocalVariable(name: "r", arg: 9, scope: !81, file: !3, line: 16, type: !91)
!109 = !DILocation(line: 16, column: 130, scope: !81)
!110 = !DILocation(line: 16, column: 139, scope: !81)
!111 = !DILocation(line: 16, column: 143, scope: !81)
!112 = !DILocation(line: 16, column: 141, scope: !81)
!113 = !DILocation(line: 16, column: 147, scope: !81)
!114 = !DILocation(line: 16, column: 145, scope: !81)
!115 = !DILocation(line: 16, column: 151, scope: !81)
!116 = !DILocation(line: 16, column: 149, scope: !81)
!117 = !DILocation(line: 16, column: 155, scope: !81)
!118 = !DILocation(line: 16, column: 153, scope: !81)
!119 = !DILocation(line: 16, column: 164, scope: !81)
!120 = !DILocation(line: 16, column: 159, scope: !81)
!121 = !DILocation(line: 16, column: 157, scope: !81)
!122 = !DILocation(line: 16, column: 173, scope: !81)
!123 = !DILocation(line: 16, column: 168, scope: !81)
!124 = !DILocation(line: 16, column: 166, scope: !81)
!125 = !DILocation(line: 16, column: 135, scope: !81)
!126 = !{i64 4}
!127 = !DILocation(line: 16, column: 137, scope: !81)
!128 = !DILocation(line: 16, column: 176, scope: !81)
!129 = distinct !DISubprogram(name: "by_value", scope: !3, file: !3, line: 17, type: !130, scopeLine: 17, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !40)
!130 = !DISubroutineType(types: !131)
!131 = !{null, !85, !132, !140, !143, !147, !150, !151, !11}
!132 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Params", file: !3, line: 2, size: 256, flags: DIFlagTypePassByValue, elements: !133, identifier: "_ZTS6Params")
!133 = !{!134, !135, !136}
!134 = !DIDerivedType(tag: DW_TAG_member, name: "tag", scope: !132, file: !3, line: 2, baseType: !85, size: 8)
!135 = !DIDerivedType(tag: DW_TAG_member, name: "scale", scope: !132, file: !3, line: 2, baseType: !88, size: 64, offset: 64)
!136 = !DIDerivedType(tag: DW_TAG_member, name: "n", scope: !132, file: !3, line: 2, baseType: !137, size: 96, offset: 128)
!137 = !DICompositeType(tag: DW_TAG_array_type, baseType: !11, size: 96, elements: !138)
!138 = !{!139}
!139 = !DISubrange(count: 3)
!140 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Wide", file: !3, line: 3, size: 512, align: 512, flags: DIFlagTypePassByValue, elements: !141, identifier: "_ZTS4Wide")
!141 = !{!142}
!142 = !DIDerivedType(tag: DW_TAG_member, name: "v", scope: !140, file: !3, line: 3, baseType: !16, size: 128)
!143 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Tight", file: !3, line: 4, size: 40, flags: DIFlagTypePassByValue, elements: !144, identifier: "_ZTS5Tight")
!144 = !{!145, !146}
!145 = !DIDerivedType(tag: DW_TAG_member, name: "c", scope: !143, file: !3, line: 4, baseType: !85, size: 8)
!146 = !DIDerivedType(tag: DW_TAG_member, name: "i", scope: !143, file: !3, line: 4, baseType: !11, size: 32, offset: 8)
!147 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "One", file: !3, line: 5, size: 64, flags: DIFlagTypePassByValue, elements: !148, identifier: "_ZTS3One")
!148 = !{!149}
!149 = !DIDerivedType(tag: DW_TAG_member, name: "p", scope: !147, file: !3, line: 5, baseType: !27, size: 64)
!150 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Empty", file: !3, line: 6, size: 8, flags: DIFlagTypePassByValue, elements: !40, identifier: "_ZTS5Empty")
!151 = distinct !DICompositeType(tag: DW_TAG_union_type, name: "Either", file: !3, line: 7, size: 64, flags: DIFlagTypePassByValue, elements: !152, identifier: "_ZTS6Either")
!152 = !{!153, !154}
!153 = !DIDerivedType(tag: DW_TAG_member, name: "i", scope: !151, file: !3, line: 7, baseType: !11, size: 32)
!154 = !DIDerivedType(tag: DW_TAG_member, name: "d", scope: !151, file: !3, line: 7, baseType: !88, size: 64)
!155 = !DILocalVariable(name: "c", arg: 1, scope: !129, file: !3, line: 17, type: !85)
!156 = !DILocation(line: 17, column: 42, scope: !129)
!157 = !DILocalVariable(name: "p", arg: 2, scope: !129, file: !3, line: 17, type: !132)
!158 = !DILocation(line: 17, column: 52, scope: !129)
!159 = !DILocalVariable(name: "w", arg: 3, scope: !129, file: !3, line: 17, type: !140)
!160 = !DILocation(line: 17, column: 60, scope: !129)
!161 = !DILocalVariable(name: "t", arg: 4, scope: !129, file: !3, line: 17, type: !143)
!162 = !DILocation(line: 17, column: 69, scope: !129)
!163 = !DILocalVariable(name: "o", arg: 5, scope: !129, file: !3, line: 17, type: !147)
!164 = !DILocation(line: 17, column: 76, scope: !129)
!165 = !DILocalVariable(name: "e", arg: 6, scope: !129, file: !3, line: 17, type: !150)
!166 = !DILocation(line: 17, column: 85, scope: !129)
!167 = !DILocalVariable(name: "u", arg: 7, scope: !129, file: !3, line: 17, type: !151)
!168 = !DILocation(line: 17, column: 95, scope: !129)
!169 = !DILocalVariable(name: "last", arg: 8, scope: !129, file: !3, line: 17, type: !11)
!170 = !DILocation(line: 17, column: 102, scope: !129)
!171 = !DILocation(line: 17, column: 119, scope: !129)
!172 = !DILocation(line: 17, column: 125, scope: !129)
!173 = !DILocation(line: 17, column: 121, scope: !129)
!174 = !DILocation(line: 17, column: 135, scope: !129)
!175 = !DILocation(line: 17, column: 133, scope: !129)
!176 = !DILocation(line: 17, column: 131, scope: !129)
!177 = !DILocation(line: 17, column: 144, scope: !129)
!178 = !DILocation(line: 17, column: 142, scope: !129)
!179 = !DILocation(line: 17, column: 140, scope: !129)
!180 = !DILocation(line: 17, column: 150, scope: !129)
!181 = !DILocation(line: 17, column: 148, scope: !129)
!182 = !DILocation(line: 17, column: 146, scope: !129)
!183 = !DILocation(line: 17, column: 154, scope: !129)
!184 = !DILocation(line: 17, column: 152, scope: !129)
!185 = !DILocation(line: 17, column: 112, scope: !129)
!186 = !DILocation(line: 17, column: 110, scope: !129)
!187 = !DILocation(line: 17, column: 117, scope: !129)
!188 = !DILocation(line: 17, column: 160, scope: !129)
!189 = distinct !DISubprogram(name: "vectors", scope: !3, file: !3, line: 18, type: !190, scopeLine: 18, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !40)
!190 = !DISubroutineType(types: !191)
!191 = !{null, !192, !194, !27}
!192 = !DIDerivedType(tag: DW_TAG_typedef, name: "float3v", file: !3, line: 8, baseType: !193)
!193 = !DICompositeType(tag: DW_TAG_array_type, baseType: !17, size: 128, flags: DIFlagVector, elements: !138)
!194 = !DIDerivedType(tag: DW_TAG_typedef, name: "float4v", file: !3, line: 9, baseType: !195)
!195 = !DICompositeType(tag: DW_TAG_array_type, baseType: !17, size: 128, flags: DIFlagVector, elements: !18)
!196 = !DILocalVariable(name: "a", arg: 1, scope: !189, file: !3, line: 18, type: !192)
!197 = !DILocation(line: 18, column: 44, scope: !189)
!198 = !DILocalVariable(name: "b", arg: 2, scope: !189, file: !3, line: 18, type: !194)
!199 = !DILocation(line: 18, column: 55, scope: !189)
!200 = !DILocalVariable(name: "o", arg: 3, scope: !189, file: !3, line: 18, type: !27)
!201 = !DILocation(line: 18, column: 65, scope: !189)
!202 = !DILocation(line: 18, column: 75, scope: !189)
!203 = !DILocation(line: 18, column: 81, scope: !189)
!204 = !DILocation(line: 18, column: 79, scope: !189)
!205 = !DILocation(line: 18, column: 71, scope: !189)
!206 = !DILocation(line: 18, column: 73, scope: !189)
!207 = !DILocation(line: 18, column: 86, scope: !189)
!208 = distinct !DISubprogram(name: "grid_const", scope: !3, file: !3, line: 19, type: !209, scopeLine: 19, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !40)
!209 = !DISubroutineType(types: !210)
!210 = !{null, !211, !212}
!211 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !132)
!212 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !88, size: 64)
!213 = !DILocalVariable(name: "p", arg: 1, scope: !208, file: !3, line: 19, type: !211)
!214 = !DILocation(line: 19, column: 70, scope: !208)
!215 = !DILocalVariable(name: "o", arg: 2, scope: !208, file: !3, line: 19, type: !212)
!216 = !DILocation(line: 19, column: 81, scope: !208)
!217 = !DILocation(line: 19, column: 93, scope: !208)
!218 = !DILocation(line: 19, column: 87, scope: !208)
!219 = !DILocation(line: 19, column: 89, scope: !208)
!220 = !DILocation(line: 19, column: 100, scope: !208)
!221 = !DILocalVariable(name: "o", arg: 1, scope: !24, file: !3, line: 20, type: !27)
!222 = !DILocation(line: 20, column: 69, scope: !24)
!223 = !DILocation(line: 20, column: 108, scope: !24)
!224 = !DILocation(line: 20, column: 110, scope: !24)
!225 = !DILocation(line: 20, column: 101, scope: !24)
!226 = !DILocation(line: 20, column: 99, scope: !24)
!227 = !DILocation(line: 20, column: 106, scope: !24)
!228 = !DILocation(line: 20, column: 131, scope: !24)
!229 = !DILocation(line: 20, column: 129, scope: !24)
!230 = !DILocation(line: 20, column: 123, scope: !24)
!231 = !DILocation(line: 20, column: 116, scope: !24)
!232 = !DILocation(line: 20, column: 121, scope: !24)
!233 = !DILocation(line: 20, column: 137, scope: !24)
!234 = distinct !DISubprogram(name: "fill<float, 2>", linkageName: "_Z4fillIfLi2EEvPT_S0_", scope: !3, file: !3, line: 21, type: !235, scopeLine: 21, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, templateParams: !237, retainedNodes: !40)
!235 = !DISubroutineType(types: !236)
!236 = !{null, !27, !17}
!237 = !{!238, !239}
!238 = !DITemplateTypeParameter(name: "T", type: !17)
!239 = !DITemplateValueParameter(name: "N", type: !11, value: i32 2)
!240 = !DILocalVariable(name: "o", arg: 1, scope: !234, file: !3, line: 21, type: !27)
!241 = !DILocation(line: 21, column: 51, scope: !234)
!242 = !DILocalVariable(name: "v", arg: 2, scope: !234, file: !3, line: 21, type: !17)
!243 = !DILocation(line: 21, column: 56, scope: !234)
!244 = !DILocation(line: 21, column: 70, scope: !234)
!245 = !DILocation(line: 21, column: 72, scope: !234)
!246 = !DILocation(line: 21, column: 61, scope: !234)
!247 = !DILocation(line: 21, column: 63, scope: !234)
!248 = !DILocation(line: 21, column: 68, scope: !234)
!249 = !DILocation(line: 21, column: 77, scope: !234)
!250 = distinct !DISubprogram(name: "fill<long, 3>", linkageName: "_Z4fillIlLi3EEvPT_S0_", scope: !3, file: !3, line: 21, type: !251, scopeLine: 21, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, templateParams: !255, retainedNodes: !40)
!251 = !DISubroutineType(types: !252)
!252 = !{null, !253, !254}
!253 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !254, size: 64)
!254 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!255 = !{!256, !257}
!256 = !DITemplateTypeParameter(name: "T", type: !254)
!257 = !DITemplateValueParameter(name: "N", type: !11, value: i32 3)
!258 = !DILocalVariable(name: "o", arg: 1, scope: !250, file: !3, line: 21, type: !253)
!259 = !DILocation(line: 21, column: 51, scope: !250)
!260 = !DILocalVariable(name: "v", arg: 2, scope: !250, file: !3, line: 21, type: !254)
!261 = !DILocation(line: 21, column: 56, scope: !250)
!262 = !DILocation(line: 21, column: 70, scope: !250)
!263 = !DILocation(line: 21, column: 72, scope: !250)
!264 = !DILocation(line: 21, column: 61, scope: !250)
!265 = !DILocation(line: 21, column: 63, scope: !250)
!266 = !DILocation(line: 21, column: 68, scope: !250)
!267 = !DILocation(line: 21, column: 77, scope: !250)
!268 = distinct !DISubprogram(name: "file_local", linkageName: "_ZL10file_localPi", scope: !3, file: !3, line: 24, type: !269, scopeLine: 24, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !40)
!269 = !DISubroutineType(types: !270)
!270 = !{null, !271}
!271 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !11, size: 64)
!272 = !DILocalVariable(name: "o", arg: 1, scope: !268, file: !3, line: 24, type: !271)
!273 = !DILocation(line: 24, column: 62, scope: !268)
!274 = !DILocation(line: 24, column: 68, scope: !268)
!275 = !DILocation(line: 24, column: 70, scope: !268)
!276 = !DILocation(line: 24, column: 75, scope: !268)
!277 = distinct !DISubprogram(name: "anon_ns", linkageName: "_ZN12_GLOBAL__N_17anon_nsEPi", scope: !278, file: !3, line: 25, type: !269, scopeLine: 25, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !40)
!278 = !DINamespace(scope: null)
!279 = !DILocalVariable(name: "o", arg: 1, scope: !277, file: !3, line: 25, type: !271)
!280 = !DILocation(line: 25, column: 64, scope: !277)
!281 = !DILocation(line: 25, column: 70, scope: !277)
!282 = !DILocation(line: 25, column: 72, scope: !277)
!283 = !DILocation(line: 25, column: 77, scope: !277)
