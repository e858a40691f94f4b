; ModuleID = 'src/kinds.cu'
source_filename = "src/kinds.cu"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

%struct.Empty = type { i8 }
%struct.Two = type { i32, float }
%struct.One = type { ptr }
%struct.Mixed = type { %struct.Near, i16, %union.anon, [2 x [3 x i32]] }
%struct.Near = type { i8 }
%union.anon = type { float }
%struct.Tight = type { %struct.Tail.base, i8, [2 x i8] }
%struct.Tail.base = type <{ i32, i8 }>
%struct.Built = type { i32, float }
%struct.Plain = type { half, [14 x i8], i128 }
%class.anon = type <{ ptr, i32, [4 x i8] }>

$_Z3runIZ4hostiPfEUlvE_JicEEvT_DpT0_ = comdat any

@__hip_cuid_5dc4a0def2216541 = addrspace(1) global i8 0
@llvm.compiler.used = appending addrspace(1) global [1 x ptr] [ptr addrspacecast (ptr addrspace(1) @__hip_cuid_5dc4a0def2216541 to ptr)], section "llvm.metadata"

; Function Attrs: convergent mustprogress noinline norecurse nounwind optnone
define protected amdgpu_kernel void @coerced(ptr addrspace(1) %0, ptr addrspace(4) noundef byref(%struct.Empty) align 1 %1, ptr addrspace(4) noundef byref(%struct.Two) align 4 %2, i1 noundef %3, ptr addrspace(1) noundef nonnull align 4 dereferenceable(4) %4, i32 noundef %5, ptr addrspace(1) noalias noundef %6) #0 !dbg !27 {
  %8 = alloca %struct.One, align 8, addrspace(5)
  %9 = alloca %struct.Empty, align 1, addrspace(5)
  %10 = alloca %struct.Two, align 4, addrspace(5)
  %11 = alloca ptr, align 8, addrspace(5)
  %12 = alloca ptr, align 8, addrspace(5)
  %13 = alloca i8, align 1, addrspace(5)
  %14 = alloca ptr, align 8, addrspace(5)
  %15 = alloca i32, align 4, addrspace(5)
  %16 = alloca ptr, align 8, addrspace(5)
  %17 = addrspacecast ptr addrspace(5) %8 to ptr
  %18 = addrspacecast ptr addrspace(5) %9 to ptr
  %19 = addrspacecast ptr addrspace(5) %10 to ptr
  %20 = addrspacecast ptr addrspace(5) %11 to ptr
  %21 = addrspacecast ptr addrspace(5) %12 to ptr
  %22 = addrspacecast ptr addrspace(5) %13 to ptr
  %23 = addrspacecast ptr addrspace(5) %14 to ptr
  %24 = addrspacecast ptr addrspace(5) %15 to ptr
  %25 = addrspacecast ptr addrspace(5) %16 to ptr
  %26 = getelementptr inbounds nuw %struct.One, ptr %17, i32 0, i32 0
  store ptr addrspace(1) %0, ptr %26, align 8
  call void @llvm.memcpy.p0.p4.i64(ptr align 1 %18, ptr addrspace(4) align 1 %1, i64 1, i1 false)
  call void @llvm.memcpy.p0.p4.i64(ptr align 4 %19, ptr addrspace(4) align 4 %2, i64 8, i1 false)
  store ptr addrspace(1) %4, ptr %20, align 8
  %27 = load ptr, ptr %20, align 8
  store ptr addrspace(1) %6, ptr %21, align 8
  %28 = load ptr, ptr %21, align 8
    #dbg_declare(ptr %17, !47, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !48)
    #dbg_declare(ptr %18, !49, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !50)
    #dbg_declare(ptr %19, !51, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !52)
  %29 = zext i1 %3 to i8
  store i8 %29, ptr %22, align 1
    #dbg_declare(ptr addrspace(5) %13, !53, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !54)
  store ptr %27, ptr %23, align 8
    #dbg_declare(ptr addrspace(5) %14, !55, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !56)
  store i32 %5, ptr %24, align 4
    #dbg_declare(ptr addrspace(5) %15, !57, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !58)
  store ptr %28, ptr %25, align 8
    #dbg_declare(ptr addrspace(5) %16, !59, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !60)
  %30 = load i8, ptr %22, align 1, !dbg !61
  %31 = trunc i8 %30 to i1, !dbg !61
  br i1 %31, label %32, label %41, !dbg !61

32:                                               ; preds = %7
  %33 = getelementptr inbounds nuw %struct.Two, ptr %19, i32 0, i32 0, !dbg !63
  %34 = load i32, ptr %33, align 4, !dbg !63
  %35 = load ptr, ptr %23, align 8, !dbg !64, !nonnull !36, !align !65
  %36 = load i32, ptr %35, align 4, !dbg !64
  %37 = add nsw i32 %34, %36, !dbg !66
  %38 = sitofp i32 %37 to float, !dbg !67
  %39 = getelementptr inbounds nuw %struct.One, ptr %17, i32 0, i32 0, !dbg !68
  %40 = load ptr, ptr %39, align 8, !dbg !68
  store float %38, ptr %40, align 4, !dbg !69
  br label %41, !dbg !70

41:                                               ; preds = %32, %7
  ret void, !dbg !71
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p4.i64(ptr noalias writeonly captures(none), ptr addrspace(4) noalias readonly captures(none), i64, i1 immarg) #1

; Function Attrs: convergent mustprogress noinline norecurse nounwind optnone
define protected amdgpu_kernel void @records(ptr addrspace(4) noundef byref(%struct.Mixed) align 4 %0, ptr addrspace(4) noundef byref(%struct.Tight) align 4 %1, ptr addrspace(4) noundef byref(%struct.Built) align 4 %2, i64 noundef %3) #0 !dbg !72 {
  %5 = alloca %struct.Mixed, align 4, addrspace(5)
  %6 = alloca %struct.Tight, align 4, addrspace(5)
  %7 = alloca %struct.Built, align 4, addrspace(5)
  %8 = alloca i64, align 8, addrspace(5)
  %9 = addrspacecast ptr addrspace(5) %5 to ptr
  %10 = addrspacecast ptr addrspace(5) %6 to ptr
  %11 = addrspacecast ptr addrspace(5) %7 to ptr
  %12 = addrspacecast ptr addrspace(5) %8 to ptr
  call void @llvm.memcpy.p0.p4.i64(ptr align 4 %9, ptr addrspace(4) align 4 %0, i64 32, i1 false)
  call void @llvm.memcpy.p0.p4.i64(ptr align 4 %10, ptr addrspace(4) align 4 %1, i64 8, i1 false)
  call void @llvm.memcpy.p0.p4.i64(ptr align 4 %11, ptr addrspace(4) align 4 %2, i64 8, i1 false)
    #dbg_declare(ptr %9, !106, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !107)
    #dbg_declare(ptr %10, !108, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !109)
    #dbg_declare(ptr %11, !110, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !111)
  store i64 %3, ptr %12, align 8
    #dbg_declare(ptr addrspace(5) %8, !112, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !113)
  ret void, !dbg !114
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind optnone
define protected amdgpu_kernel void @others(<3 x float> noundef %0, ptr addrspace(4) noundef byref({ float, float }) align 4 %1, i64 %2, ptr addrspace(1) %3, ptr addrspace(1) noundef %4, ptr addrspace(4) noundef byref(%struct.Plain) align 16 %5) #0 !dbg !115 {
  %7 = alloca { float, float }, align 4, addrspace(5)
  %8 = alloca ptr, align 8, addrspace(5)
  %9 = alloca ptr, align 8, addrspace(5)
  %10 = alloca %struct.Plain, align 16, addrspace(5)
  %11 = alloca <3 x float>, align 16, addrspace(5)
  %12 = alloca i64, align 8, addrspace(5)
  %13 = alloca ptr, align 8, addrspace(5)
  %14 = alloca ptr, align 8, addrspace(5)
  %15 = addrspacecast ptr addrspace(5) %7 to ptr
  %16 = addrspacecast ptr addrspace(5) %8 to ptr
  %17 = addrspacecast ptr addrspace(5) %9 to ptr
  %18 = addrspacecast ptr addrspace(5) %10 to ptr
  %19 = addrspacecast ptr addrspace(5) %11 to ptr
  %20 = addrspacecast ptr addrspace(5) %12 to ptr
  %21 = addrspacecast ptr addrspace(5) %13 to ptr
  %22 = addrspacecast ptr addrspace(5) %14 to ptr
  call void @llvm.memcpy.p0.p4.i64(ptr align 4 %15, ptr addrspace(4) align 4 %1, i64 8, i1 false)
  store ptr addrspace(1) %3, ptr %16, align 8
  %23 = load ptr, ptr %16, align 8
  store ptr addrspace(1) %4, ptr %17, align 8
  %24 = load ptr, ptr %17, align 8
  call void @llvm.memcpy.p0.p4.i64(ptr align 16 %18, ptr addrspace(4) align 16 %5, i64 32, i1 false)
  store <3 x float> %0, ptr %19, align 16
    #dbg_declare(ptr addrspace(5) %11, !134, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !135)
    #dbg_declare(ptr %15, !136, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !137)
  store i64 %2, ptr %20, align 8
    #dbg_declare(ptr addrspace(5) %12, !138, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !139)
  store ptr %23, ptr %21, align 8
    #dbg_declare(ptr addrspace(5) %13, !140, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !141)
  store ptr %24, ptr %22, align 8
    #dbg_declare(ptr addrspace(5) %14, !142, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !143)
    #dbg_declare(ptr %18, !144, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !145)
  ret void, !dbg !146
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind optnone
define protected amdgpu_kernel void @assigned(i32 noundef %0, i32 noundef %1, ptr addrspace(1) noundef %2) #0 !dbg !147 {
  %4 = alloca ptr, align 8, addrspace(5)
  %5 = alloca i32, align 4, addrspace(5)
  %6 = alloca i32, align 4, addrspace(5)
  %7 = alloca ptr, align 8, addrspace(5)
  %8 = addrspacecast ptr addrspace(5) %4 to ptr
  %9 = addrspacecast ptr addrspace(5) %5 to ptr
  %10 = addrspacecast ptr addrspace(5) %6 to ptr
  %11 = addrspacecast ptr addrspace(5) %7 to ptr
  store ptr addrspace(1) %2, ptr %8, align 8
  %12 = load ptr, ptr %8, align 8
  store i32 %0, ptr %9, align 4
    #dbg_declare(ptr addrspace(5) %5, !151, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !152)
  store i32 %1, ptr %10, align 4
    #dbg_declare(ptr addrspace(5) %6, !153, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !154)
  store ptr %12, ptr %11, align 8
    #dbg_declare(ptr addrspace(5) %7, !155, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !156)
  %13 = load i32, ptr %10, align 4, !dbg !157
  store i32 %13, ptr %9, align 4, !dbg !158
  %14 = load i32, ptr %9, align 4, !dbg !159
  %15 = load ptr, ptr %11, align 8, !dbg !160
  store i32 %14, ptr %15, align 4, !dbg !161
  ret void, !dbg !162
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind optnone
define amdgpu_kernel void @_Z3runIZ4hostiPfEUlvE_JicEEvT_DpT0_(ptr addrspace(4) noundef byref(%class.anon) align 8 %0, i32 noundef %1, i8 noundef %2) #0 comdat !dbg !163 {
  %4 = alloca %class.anon, align 8, addrspace(5)
  %5 = alloca i32, align 4, addrspace(5)
  %6 = alloca i8, align 1, addrspace(5)
  %7 = addrspacecast ptr addrspace(5) %4 to ptr
  %8 = addrspacecast ptr addrspace(5) %5 to ptr
  %9 = addrspacecast ptr addrspace(5) %6 to ptr
  call void @llvm.memcpy.p0.p4.i64(ptr align 8 %7, ptr addrspace(4) align 8 %0, i64 16, i1 false)
    #dbg_declare(ptr %7, !176, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !177)
  store i32 %1, ptr %8, align 4
    #dbg_declare(ptr addrspace(5) %5, !178, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !179)
  store i8 %2, ptr %9, align 1
    #dbg_declare(ptr addrspace(5) %6, !180, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !179)
  call void @_ZZ4hostiPfENKUlvE_clEv(ptr noundef nonnull align 8 dereferenceable(12) %7) #3, !dbg !181
  ret void, !dbg !182
}

; Function Attrs: convergent mustprogress noinline nounwind optnone
define internal void @_ZZ4hostiPfENKUlvE_clEv(ptr noundef nonnull align 8 dereferenceable(12) %0) #2 align 2 !dbg !183 {
  %2 = alloca ptr, align 8, addrspace(5)
  %3 = addrspacecast ptr addrspace(5) %2 to ptr
  store ptr %0, ptr %3, align 8
    #dbg_declare(ptr addrspace(5) %2, !189, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !191)
  %4 = load ptr, ptr %3, align 8
  %5 = getelementptr inbounds nuw %class.anon, ptr %4, i32 0, i32 1, !dbg !192
  %6 = load i32, ptr %5, align 8, !dbg !192
  %7 = sitofp i32 %6 to float, !dbg !192
  %8 = getelementptr inbounds nuw %class.anon, ptr %4, i32 0, i32 0, !dbg !193
  %9 = load ptr, ptr %8, align 8, !dbg !193
  store float %7, ptr %9, align 4, !dbg !194
  ret void, !dbg !195
}

attributes #0 = { convergent mustprogress noinline norecurse nounwind optnone "amdgpu-flat-work-group-size"="1,1024" "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+atomic-fmin-fmax-global-f64,+ci-insts,+cube-insts,+cvt-pknorm-vop2-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+lerp-inst,+mai-insts,+qsad-insts,+s-memrealtime,+s-memtime-inst,+sad-insts,+wavefrontsize64" "uniform-work-group-size"="true" }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { convergent mustprogress noinline nounwind optnone "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+atomic-fmin-fmax-global-f64,+ci-insts,+cube-insts,+cvt-pknorm-vop2-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+lerp-inst,+mai-insts,+qsad-insts,+s-memrealtime,+s-memtime-inst,+sad-insts,+wavefrontsize64" }
attributes #3 = { convergent nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!19, !20, !21, !22, !23, !24, !25}
!llvm.ident = !{!26}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, enums: !2, retainedTypes: !8, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "src/kinds.cu", directory: ".", checksumkind: CSK_MD5, checksum: "402271ef227633cc76c9d8219e710999")
!2 = !{!3}
!3 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "Sign", file: !1, line: 13, baseType: !4, size: 64, elements: !5, identifier: "_ZTS4Sign")
!4 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!5 = !{!6, !7}
!6 = !DIEnumerator(name: "Least", value: -9223372036854775808)
!7 = !DIEnumerator(name: "Most", value: 9223372036854775807)
!8 = !{!9}
!9 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Tail", file: !1, line: 5, size: 64, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !10, identifier: "_ZTS4Tail")
!10 = !{!11, !13, !15}
!11 = !DIDerivedType(tag: DW_TAG_member, name: "i", scope: !9, file: !1, line: 5, baseType: !12, size: 32)
!12 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!13 = !DIDerivedType(tag: DW_TAG_member, name: "c", scope: !9, file: !1, line: 5, baseType: !14, size: 8, offset: 32)
!14 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!15 = !DISubprogram(name: "Tail", linkageName: "_ZN4TailC4Ev", scope: !9, file: !1, line: 5, type: !16, scopeLine: 5, flags: DIFlagPrototyped, spFlags: 0)
!16 = !DISubroutineType(types: !17)
!17 = !{null, !18}
!18 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !9, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer, dwarfAddressSpace: 1)
!19 = !{i32 1, !"amdhsa_code_object_version", i32 600}
!20 = !{i32 1, !"amdgpu_printf_kind", !"hostcall"}
!21 = !{i32 7, !"Dwarf Version", i32 5}
!22 = !{i32 2, !"Debug Info Version", i32 3}
!23 = !{i32 1, !"wchar_size", i32 4}
!24 = !{i32 8, !"PIC Level", i32 2}
!25 = !{i32 7, !"frame-pointer", i32 2}
!26 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!27 = distinct !DISubprogram(name: "coerced", scope: !1, file: !1, line: 14, type: !28, scopeLine: 14, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !36)
!28 = !DISubroutineType(types: !29)
!29 = !{null, !30, !35, !37, !41, !42, !12, !43}
!30 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "One", file: !1, line: 2, size: 64, flags: DIFlagTypePassByValue, elements: !31, identifier: "_ZTS3One")
!31 = !{!32}
!32 = !DIDerivedType(tag: DW_TAG_member, name: "p", scope: !30, file: !1, line: 2, baseType: !33, size: 64)
!33 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !34, size: 64, dwarfAddressSpace: 1)
!34 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!35 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Empty", file: !1, line: 3, size: 8, flags: DIFlagTypePassByValue, elements: !36, identifier: "_ZTS5Empty")
!36 = !{}
!37 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Two", file: !1, line: 4, size: 64, flags: DIFlagTypePassByValue, elements: !38, identifier: "_ZTS3Two")
!38 = !{!39, !40}
!39 = !DIDerivedType(tag: DW_TAG_member, name: "a", scope: !37, file: !1, line: 4, baseType: !12, size: 32)
!40 = !DIDerivedType(tag: DW_TAG_member, name: "b", scope: !37, file: !1, line: 4, baseType: !34, size: 32, offset: 32)
!41 = !DIBasicType(name: "bool", size: 8, encoding: DW_ATE_boolean)
!42 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !12, size: 64, dwarfAddressSpace: 1)
!43 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !44)
!44 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !45, size: 64, dwarfAddressSpace: 1)
!45 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !46)
!46 = !DICompositeType(tag: DW_TAG_structure_type, name: "Node", file: !1, line: 10, size: 64, flags: DIFlagFwdDecl, identifier: "_ZTS4Node")
!47 = !DILocalVariable(name: "one", arg: 1, scope: !27, file: !1, line: 14, type: !30)
!48 = !DILocation(line: 14, column: 40, scope: !27)
!49 = !DILocalVariable(name: "empty", arg: 2, scope: !27, file: !1, line: 14, type: !35)
!50 = !DILocation(line: 14, column: 51, scope: !27)
!51 = !DILocalVariable(name: "two", arg: 3, scope: !27, file: !1, line: 14, type: !37)
!52 = !DILocation(line: 14, column: 62, scope: !27)
!53 = !DILocalVariable(name: "flag", arg: 4, scope: !27, file: !1, line: 14, type: !41)
!54 = !DILocation(line: 14, column: 72, scope: !27)
!55 = !DILocalVariable(name: "ref", arg: 5, scope: !27, file: !1, line: 14, type: !42)
!56 = !DILocation(line: 14, column: 83, scope: !27)
!57 = !DILocalVariable(arg: 6, scope: !27, file: !1, line: 14, type: !12)
!58 = !DILocation(line: 14, column: 91, scope: !27)
!59 = !DILocalVariable(name: "node", arg: 7, scope: !27, file: !1, line: 14, type: !43)
!60 = !DILocation(line: 14, column: 118, scope: !27)
!61 = !DILocation(line: 14, column: 130, scope: !62)
!62 = distinct !DILexicalBlock(scope: !27, file: !1, line: 14, column: 130)
!63 = !DILocation(line: 14, column: 149, scope: !62)
!64 = !DILocation(line: 14, column: 153, scope: !62)
!65 = !{i64 4}
!66 = !DILocation(line: 14, column: 151, scope: !62)
!67 = !DILocation(line: 14, column: 145, scope: !62)
!68 = !DILocation(line: 14, column: 141, scope: !62)
!69 = !DILocation(line: 14, column: 143, scope: !62)
!70 = !DILocation(line: 14, column: 136, scope: !62)
!71 = !DILocation(line: 14, column: 158, scope: !27)
!72 = distinct !DISubprogram(name: "records", scope: !1, file: !1, line: 15, type: !73, scopeLine: 15, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !36)
!73 = !DISubroutineType(types: !74)
!74 = !{null, !75, !101, !105, !3}
!75 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Mixed", file: !1, line: 7, size: 256, flags: DIFlagTypePassByValue, elements: !76, identifier: "_ZTS5Mixed")
!76 = !{!77, !81, !82, !84, !95, !100}
!77 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !75, baseType: !78, extraData: i32 0)
!78 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Near", file: !1, line: 6, size: 8, flags: DIFlagTypePassByValue, elements: !79, identifier: "_ZTS4Near")
!79 = !{!80}
!80 = !DIDerivedType(tag: DW_TAG_member, name: "c", scope: !78, file: !1, line: 6, baseType: !14, size: 8)
!81 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !75, baseType: !35, extraData: i32 0)
!82 = !DIDerivedType(tag: DW_TAG_member, name: "c", scope: !75, file: !1, line: 7, baseType: !83, size: 16, offset: 16)
!83 = !DIBasicType(name: "short", size: 16, encoding: DW_ATE_signed)
!84 = !DIDerivedType(tag: DW_TAG_member, scope: !75, file: !1, line: 7, baseType: !85, size: 32, offset: 32)
!85 = distinct !DICompositeType(tag: DW_TAG_union_type, scope: !75, file: !1, line: 7, size: 32, flags: DIFlagExportSymbols | DIFlagTypePassByValue, elements: !86, identifier: "_ZTSN5MixedUt_E")
!86 = !{!87, !88, !93}
!87 = !DIDerivedType(tag: DW_TAG_member, name: "f", scope: !85, file: !1, line: 7, baseType: !34, size: 32)
!88 = !DIDerivedType(tag: DW_TAG_member, scope: !85, file: !1, line: 7, baseType: !89, size: 32)
!89 = distinct !DICompositeType(tag: DW_TAG_structure_type, scope: !85, file: !1, line: 7, size: 32, flags: DIFlagExportSymbols | DIFlagTypePassByValue, elements: !90, identifier: "_ZTSN5MixedUt_Ut_E")
!90 = !{!91, !92}
!91 = !DIDerivedType(tag: DW_TAG_member, name: "x", scope: !89, file: !1, line: 7, baseType: !83, size: 5, flags: DIFlagBitField, extraData: i64 0)
!92 = !DIDerivedType(tag: DW_TAG_member, name: "y", scope: !89, file: !1, line: 7, baseType: !83, size: 16, offset: 16)
!93 = !DIDerivedType(tag: DW_TAG_member, name: "top", scope: !85, file: !1, line: 7, baseType: !94, size: 4, flags: DIFlagBitField, extraData: i64 0)
!94 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!95 = !DIDerivedType(tag: DW_TAG_member, name: "grid", scope: !75, file: !1, line: 7, baseType: !96, size: 192, offset: 64)
!96 = !DICompositeType(tag: DW_TAG_array_type, baseType: !12, size: 192, elements: !97)
!97 = !{!98, !99}
!98 = !DISubrange(count: 2)
!99 = !DISubrange(count: 3)
!100 = !DIDerivedType(tag: DW_TAG_variable, name: "s", scope: !75, file: !1, line: 7, baseType: !12, flags: DIFlagStaticMember)
!101 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Tight", file: !1, line: 8, size: 64, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !102, identifier: "_ZTS5Tight")
!102 = !{!103, !104}
!103 = !DIDerivedType(tag: DW_TAG_member, name: "tail", scope: !101, file: !1, line: 8, baseType: !9, size: 64)
!104 = !DIDerivedType(tag: DW_TAG_member, name: "after", scope: !101, file: !1, line: 8, baseType: !14, size: 8, offset: 40)
!105 = !DICompositeType(tag: DW_TAG_structure_type, name: "Built", file: !1, line: 9, size: 64, flags: DIFlagFwdDecl | DIFlagNonTrivial, identifier: "_ZTS5Built")
!106 = !DILocalVariable(name: "mixed", arg: 1, scope: !72, file: !1, line: 15, type: !75)
!107 = !DILocation(line: 15, column: 42, scope: !72)
!108 = !DILocalVariable(name: "tight", arg: 2, scope: !72, file: !1, line: 15, type: !101)
!109 = !DILocation(line: 15, column: 55, scope: !72)
!110 = !DILocalVariable(name: "built", arg: 3, scope: !72, file: !1, line: 15, type: !105)
!111 = !DILocation(line: 15, column: 68, scope: !72)
!112 = !DILocalVariable(name: "sign", arg: 4, scope: !72, file: !1, line: 15, type: !3)
!113 = !DILocation(line: 15, column: 80, scope: !72)
!114 = !DILocation(line: 15, column: 87, scope: !72)
!115 = distinct !DISubprogram(name: "others", scope: !1, file: !1, line: 16, type: !116, scopeLine: 16, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !36)
!116 = !DISubroutineType(types: !117)
!117 = !{null, !118, !121, !122, !123, !124, !127}
!118 = !DIDerivedType(tag: DW_TAG_typedef, name: "float3", file: !1, line: 12, baseType: !119)
!119 = !DICompositeType(tag: DW_TAG_array_type, baseType: !34, size: 128, flags: DIFlagVector, elements: !120)
!120 = !{!99}
!121 = !DIBasicType(name: "complex", size: 64, encoding: DW_ATE_complex_float)
!122 = !DIDerivedType(tag: DW_TAG_ptr_to_member_type, baseType: !12, size: 64, extraData: !37)
!123 = !DIBasicType(tag: DW_TAG_unspecified_type, name: "decltype(nullptr)")
!124 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !125, size: 64, dwarfAddressSpace: 1)
!125 = !DISubroutineType(types: !126)
!126 = !{null, !12}
!127 = !DIDerivedType(tag: DW_TAG_typedef, name: "Plain", file: !1, line: 11, baseType: !128)
!128 = distinct !DICompositeType(tag: DW_TAG_structure_type, file: !1, line: 11, size: 256, flags: DIFlagTypePassByValue, elements: !129, identifier: "_ZTS5Plain")
!129 = !{!130, !132}
!130 = !DIDerivedType(tag: DW_TAG_member, name: "h", scope: !128, file: !1, line: 11, baseType: !131, size: 16)
!131 = !DIBasicType(name: "_Float16", size: 16, encoding: DW_ATE_float)
!132 = !DIDerivedType(tag: DW_TAG_member, name: "wide", scope: !128, file: !1, line: 11, baseType: !133, size: 128, offset: 128)
!133 = !DIBasicType(name: "__int128", size: 128, encoding: DW_ATE_signed)
!134 = !DILocalVariable(name: "v", arg: 1, scope: !115, file: !1, line: 16, type: !118)
!135 = !DILocation(line: 16, column: 42, scope: !115)
!136 = !DILocalVariable(name: "z", arg: 2, scope: !115, file: !1, line: 16, type: !121)
!137 = !DILocation(line: 16, column: 60, scope: !115)
!138 = !DILocalVariable(name: "member", arg: 3, scope: !115, file: !1, line: 16, type: !122)
!139 = !DILocation(line: 16, column: 73, scope: !115)
!140 = !DILocalVariable(name: "none", arg: 4, scope: !115, file: !1, line: 16, type: !123)
!141 = !DILocation(line: 16, column: 99, scope: !115)
!142 = !DILocalVariable(name: "function", arg: 5, scope: !115, file: !1, line: 16, type: !124)
!143 = !DILocation(line: 16, column: 112, scope: !115)
!144 = !DILocalVariable(name: "plain", arg: 6, scope: !115, file: !1, line: 16, type: !127)
!145 = !DILocation(line: 16, column: 134, scope: !115)
!146 = !DILocation(line: 16, column: 142, scope: !115)
!147 = distinct !DISubprogram(name: "assigned", scope: !1, file: !1, line: 17, type: !148, scopeLine: 17, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !36)
!148 = !DISubroutineType(types: !149)
!149 = !{null, !12, !12, !150}
!150 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !12, size: 64, dwarfAddressSpace: 1)
!151 = !DILocalVariable(name: "a", arg: 1, scope: !147, file: !1, line: 17, type: !12)
!152 = !DILocation(line: 17, column: 41, scope: !147)
!153 = !DILocalVariable(name: "b", arg: 2, scope: !147, file: !1, line: 17, type: !12)
!154 = !DILocation(line: 17, column: 48, scope: !147)
!155 = !DILocalVariable(name: "out", arg: 3, scope: !147, file: !1, line: 17, type: !150)
!156 = !DILocation(line: 17, column: 56, scope: !147)
!157 = !DILocation(line: 17, column: 67, scope: !147)
!158 = !DILocation(line: 17, column: 65, scope: !147)
!159 = !DILocation(line: 17, column: 77, scope: !147)
!160 = !DILocation(line: 17, column: 71, scope: !147)
!161 = !DILocation(line: 17, column: 75, scope: !147)
!162 = !DILocation(line: 17, column: 80, scope: !147)
!163 = distinct !DISubprogram(name: "run<(lambda at src/kinds.cu:19:39), int, char>", linkageName: "_Z3runIZ4hostiPfEUlvE_JicEEvT_DpT0_", scope: !1, file: !1, line: 18, type: !164, scopeLine: 18, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, templateParams: !170, retainedNodes: !36)
!164 = !DISubroutineType(types: !165)
!165 = !{null, !166, !12, !14}
!166 = distinct !DICompositeType(tag: DW_TAG_class_type, file: !1, line: 19, size: 128, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !167)
!167 = !{!168, !169}
!168 = !DIDerivedType(tag: DW_TAG_member, name: "q", scope: !166, file: !1, line: 19, baseType: !33, size: 64)
!169 = !DIDerivedType(tag: DW_TAG_member, name: "z", scope: !166, file: !1, line: 19, baseType: !12, size: 32, offset: 64)
!170 = !{!171, !172}
!171 = !DITemplateTypeParameter(name: "F", type: !166)
!172 = !DITemplateValueParameter(tag: DW_TAG_GNU_template_parameter_pack, name: "A", value: !173)
!173 = !{!174, !175}
!174 = !DITemplateTypeParameter(type: !12)
!175 = !DITemplateTypeParameter(type: !14)
!176 = !DILocalVariable(name: "f", arg: 1, scope: !163, file: !1, line: 18, type: !166)
!177 = !DILocation(line: 18, column: 54, scope: !163)
!178 = !DILocalVariable(name: "a", arg: 2, scope: !163, file: !1, line: 18, type: !12)
!179 = !DILocation(line: 18, column: 62, scope: !163)
!180 = !DILocalVariable(name: "a", arg: 3, scope: !163, file: !1, line: 18, type: !14)
!181 = !DILocation(line: 18, column: 67, scope: !163)
!182 = !DILocation(line: 18, column: 72, scope: !163)
!183 = distinct !DISubprogram(name: "operator()", linkageName: "_ZZ4hostiPfENKUlvE_clEv", scope: !166, file: !1, line: 19, type: !184, scopeLine: 19, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0, declaration: !188, retainedNodes: !36)
!184 = !DISubroutineType(types: !185)
!185 = !{null, !186}
!186 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !187, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer, dwarfAddressSpace: 1)
!187 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !166)
!188 = !DISubprogram(name: "operator()", scope: !166, file: !1, line: 19, type: !184, scopeLine: 19, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagLocalToUnit)
!189 = !DILocalVariable(name: "this", arg: 1, scope: !183, type: !190, flags: DIFlagArtificial | DIFlagObjectPointer)
!190 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !187, size: 64, dwarfAddressSpace: 1)
!191 = !DILocation(line: 0, scope: !183)
!192 = !DILocation(line: 19, column: 63, scope: !183)
!193 = !DILocation(line: 19, column: 59, scope: !183)
!194 = !DILocation(line: 19, column: 61, scope: !183)
!195 = !DILocation(line: 19, column: 66, scope: !183)
