; ModuleID = 'src/kinds.cu'
source_filename = "src/kinds.cu"
target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7"
target triple = "amdgcn-amd-amdhsa"

%struct.Empty = type { i8 }
%struct.Two = type { i32, float }
%struct.Node = type { %struct.Node* }
%struct.One = type { float* }
%struct.Mixed = type { %struct.Near, i16, %union.anon, [2 x [3 x i32]] }
%struct.Near = type { i8 }
%union.anon = type { float }
%struct.Tight = type { [5 x i8], i8, [2 x i8] }
%struct.Built = type { i32, float }
%struct.Plain = type { half, [14 x i8], i128 }
%class.anon = type <{ float*, i32, [4 x i8] }>

$_Z3runIZ4hostiPfEUlvE_JicEEvT_DpT0_ = comdat any

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn
define protected amdgpu_kernel void @coerced(float addrspace(1)* nocapture writeonly %0, %struct.Empty addrspace(4)* nocapture readnone byref(%struct.Empty) align 1 %1, %struct.Two addrspace(4)* nocapture readonly byref(%struct.Two) align 4 %2, i1 noundef %3, i32 addrspace(1)* nocapture noundef nonnull readonly align 4 dereferenceable(4) %4, i32 noundef %5, %struct.Node addrspace(1)* noalias nocapture noundef readnone %6) local_unnamed_addr #0 !dbg !24 {
  call void @llvm.dbg.declare(metadata %struct.One* undef, metadata !45, metadata !DIExpression()), !dbg !52
  call void @llvm.dbg.declare(metadata %struct.Empty* undef, metadata !46, metadata !DIExpression()), !dbg !53
  call void @llvm.dbg.declare(metadata %struct.Two* undef, metadata !47, metadata !DIExpression()), !dbg !54
  call void @llvm.dbg.value(metadata i1 %3, metadata !48, metadata !DIExpression(DW_OP_LLVM_convert, 1, DW_ATE_unsigned, DW_OP_LLVM_convert, 8, DW_ATE_unsigned, DW_OP_stack_value)), !dbg !55
  call void @llvm.dbg.value(metadata i32* undef, metadata !49, metadata !DIExpression()), !dbg !55
  call void @llvm.dbg.value(metadata i32 %5, metadata !50, metadata !DIExpression()), !dbg !55
  call void @llvm.dbg.value(metadata %struct.Node* undef, metadata !51, metadata !DIExpression()), !dbg !55
  br i1 %3, label %8, label %14, !dbg !56

8:                                                ; preds = %7
  call void @llvm.dbg.value(metadata i32* undef, metadata !49, metadata !DIExpression()), !dbg !55
  %9 = getelementptr inbounds %struct.Two, %struct.Two addrspace(4)* %2, i64 0, i32 0
  %10 = load i32, i32 addrspace(4)* %9, align 4
  %11 = load i32, i32 addrspace(1)* %4, align 4, !dbg !57, !tbaa !59
  %12 = add nsw i32 %11, %10, !dbg !63
  %13 = sitofp i32 %12 to float, !dbg !64
  store float %13, float addrspace(1)* %0, align 4, !dbg !65, !tbaa !66
  br label %14, !dbg !68

14:                                               ; preds = %8, %7
  ret void, !dbg !69
}

; Function Attrs: mustprogress nofree nosync nounwind readnone speculatable willreturn
declare void @llvm.dbg.declare(metadata, metadata, metadata) #1

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define protected amdgpu_kernel void @records(%struct.Mixed addrspace(4)* nocapture byref(%struct.Mixed) align 4 %0, %struct.Tight addrspace(4)* nocapture byref(%struct.Tight) align 4 %1, %struct.Built addrspace(4)* nocapture byref(%struct.Built) align 4 %2, i64 noundef %3) local_unnamed_addr #2 !dbg !70 {
  call void @llvm.dbg.declare(metadata %struct.Mixed* poison, metadata !105, metadata !DIExpression()), !dbg !109
  call void @llvm.dbg.declare(metadata %struct.Tight* poison, metadata !106, metadata !DIExpression()), !dbg !110
  call void @llvm.dbg.declare(metadata %struct.Built* poison, metadata !107, metadata !DIExpression()), !dbg !111
  call void @llvm.dbg.value(metadata i64 %3, metadata !108, metadata !DIExpression()), !dbg !112
  ret void, !dbg !113
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define protected amdgpu_kernel void @others(<3 x float> noundef %0, { float, float } addrspace(4)* nocapture noundef byref({ float, float }) align 4 %1, i64 %2, i8 addrspace(1)* nocapture %3, void (i32) addrspace(1)* nocapture noundef %4, %struct.Plain addrspace(4)* nocapture byref(%struct.Plain) align 16 %5) local_unnamed_addr #3 !dbg !114 {
  call void @llvm.dbg.value(metadata <4 x float> undef, metadata !134, metadata !DIExpression()), !dbg !140
  call void @llvm.dbg.declare(metadata { float, float }* poison, metadata !135, metadata !DIExpression()), !dbg !141
  call void @llvm.dbg.value(metadata i64 %2, metadata !136, metadata !DIExpression()), !dbg !140
  call void @llvm.dbg.value(metadata i8* undef, metadata !137, metadata !DIExpression()), !dbg !140
  call void @llvm.dbg.value(metadata void (i32)* undef, metadata !138, metadata !DIExpression()), !dbg !140
  call void @llvm.dbg.declare(metadata %struct.Plain* poison, metadata !139, metadata !DIExpression()), !dbg !142
  ret void, !dbg !143
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn writeonly
define protected amdgpu_kernel void @assigned(i32 noundef %0, i32 noundef %1, i32 addrspace(1)* nocapture noundef writeonly %2) local_unnamed_addr #4 !dbg !144 {
  call void @llvm.dbg.value(metadata i32 %0, metadata !149, metadata !DIExpression()), !dbg !152
  call void @llvm.dbg.value(metadata i32 %1, metadata !150, metadata !DIExpression()), !dbg !152
  call void @llvm.dbg.value(metadata i32* undef, metadata !151, metadata !DIExpression()), !dbg !152
  call void @llvm.dbg.value(metadata i32 %1, metadata !149, metadata !DIExpression()), !dbg !152
  store i32 %1, i32 addrspace(1)* %2, align 4, !dbg !153, !tbaa !59
  ret void, !dbg !154
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn writeonly
define amdgpu_kernel void @_Z3runIZ4hostiPfEUlvE_JicEEvT_DpT0_(%class.anon addrspace(4)* nocapture readonly byref(%class.anon) align 8 %0, i32 noundef %1, i8 noundef %2) local_unnamed_addr #4 comdat !dbg !155 {
  %4 = getelementptr inbounds %class.anon, %class.anon addrspace(4)* %0, i64 0, i32 0
  %5 = load float*, float* addrspace(4)* %4, align 8
  %6 = getelementptr inbounds %class.anon, %class.anon addrspace(4)* %0, i64 0, i32 1
  %7 = load i32, i32 addrspace(4)* %6, align 8
  call void @llvm.dbg.declare(metadata %class.anon* undef, metadata !163, metadata !DIExpression()), !dbg !172
  call void @llvm.dbg.value(metadata i32 %1, metadata !164, metadata !DIExpression()), !dbg !173
  call void @llvm.dbg.value(metadata i8 %2, metadata !165, metadata !DIExpression()), !dbg !173
  call void @llvm.dbg.value(metadata %class.anon* undef, metadata !174, metadata !DIExpression()), !dbg !186
  %8 = sitofp i32 %7 to float, !dbg !188
  store float %8, float* %5, align 4, !dbg !189, !tbaa !66
  ret void, !dbg !190
}

; Function Attrs: nofree nosync nounwind readnone speculatable willreturn
declare void @llvm.dbg.value(metadata, metadata, metadata) #5

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn "amdgpu-flat-work-group-size"="1,1024" "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+ci-insts,+dl-insts,+dot1-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+flat-address-space,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nofree nosync nounwind readnone speculatable willreturn }
attributes #2 = { mustprogress nofree norecurse nosync nounwind readnone willreturn "amdgpu-flat-work-group-size"="1,1024" "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+ci-insts,+dl-insts,+dot1-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+flat-address-space,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst" "uniform-work-group-size"="true" }
attributes #3 = { mustprogress nofree norecurse nosync nounwind readnone willreturn "amdgpu-flat-work-group-size"="1,1024" "frame-pointer"="none" "min-legal-vector-width"="96" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+ci-insts,+dl-insts,+dot1-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+flat-address-space,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst" "uniform-work-group-size"="true" }
attributes #4 = { mustprogress nofree norecurse nosync nounwind willreturn writeonly "amdgpu-flat-work-group-size"="1,1024" "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+ci-insts,+dl-insts,+dot1-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+flat-address-space,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+mai-insts,+s-memrealtime,+s-memtime-inst" "uniform-work-group-size"="true" }
attributes #5 = { nofree nosync nounwind readnone speculatable willreturn }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!19, !20, !21, !22}
!llvm.ident = !{!23}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, producer: "Debian clang version 14.0.6", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, enums: !2, retainedTypes: !8, splitDebugInlining: false, nameTableKind: None)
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
!15 = !DISubprogram(name: "Tail", scope: !9, file: !1, line: 5, type: !16, scopeLine: 5, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!16 = !DISubroutineType(types: !17)
!17 = !{null, !18}
!18 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !9, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!19 = !{i32 7, !"Dwarf Version", i32 5}
!20 = !{i32 2, !"Debug Info Version", i32 3}
!21 = !{i32 1, !"wchar_size", i32 4}
!22 = !{i32 7, !"PIC Level", i32 1}
!23 = !{!"Debian clang version 14.0.6"}
!24 = distinct !DISubprogram(name: "coerced", scope: !1, file: !1, line: 14, type: !25, scopeLine: 14, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !44)
!25 = !DISubroutineType(types: !26)
!26 = !{null, !27, !32, !34, !38, !39, !12, !40}
!27 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "One", file: !1, line: 2, size: 64, flags: DIFlagTypePassByValue, elements: !28, identifier: "_ZTS3One")
!28 = !{!29}
!29 = !DIDerivedType(tag: DW_TAG_member, name: "p", scope: !27, file: !1, line: 2, baseType: !30, size: 64)
!30 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !31, size: 64)
!31 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!32 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Empty", file: !1, line: 3, size: 8, flags: DIFlagTypePassByValue, elements: !33, identifier: "_ZTS5Empty")
!33 = !{}
!34 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Two", file: !1, line: 4, size: 64, flags: DIFlagTypePassByValue, elements: !35, identifier: "_ZTS3Two")
!35 = !{!36, !37}
!36 = !DIDerivedType(tag: DW_TAG_member, name: "a", scope: !34, file: !1, line: 4, baseType: !12, size: 32)
!37 = !DIDerivedType(tag: DW_TAG_member, name: "b", scope: !34, file: !1, line: 4, baseType: !31, size: 32, offset: 32)
!38 = !DIBasicType(name: "bool", size: 8, encoding: DW_ATE_boolean)
!39 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !12, size: 64)
!40 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !41)
!41 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !42, size: 64)
!42 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !43)
!43 = !DICompositeType(tag: DW_TAG_structure_type, name: "Node", file: !1, line: 10, size: 64, flags: DIFlagFwdDecl, identifier: "_ZTS4Node")
!44 = !{!45, !46, !47, !48, !49, !50, !51}
!45 = !DILocalVariable(name: "one", arg: 1, scope: !24, file: !1, line: 14, type: !27)
!46 = !DILocalVariable(name: "empty", arg: 2, scope: !24, file: !1, line: 14, type: !32)
!47 = !DILocalVariable(name: "two", arg: 3, scope: !24, file: !1, line: 14, type: !34)
!48 = !DILocalVariable(name: "flag", arg: 4, scope: !24, file: !1, line: 14, type: !38)
!49 = !DILocalVariable(name: "ref", arg: 5, scope: !24, file: !1, line: 14, type: !39)
!50 = !DILocalVariable(arg: 6, scope: !24, file: !1, line: 14, type: !12)
!51 = !DILocalVariable(name: "node", arg: 7, scope: !24, file: !1, line: 14, type: !40)
!52 = !DILocation(line: 14, column: 40, scope: !24)
!53 = !DILocation(line: 14, column: 51, scope: !24)
!54 = !DILocation(line: 14, column: 62, scope: !24)
!55 = !DILocation(line: 0, scope: !24)
!56 = !DILocation(line: 14, column: 130, scope: !24)
!57 = !DILocation(line: 14, column: 153, scope: !58)
!58 = distinct !DILexicalBlock(scope: !24, file: !1, line: 14, column: 130)
!59 = !{!60, !60, i64 0}
!60 = !{!"int", !61, i64 0}
!61 = !{!"omnipotent char", !62, i64 0}
!62 = !{!"Simple C++ TBAA"}
!63 = !DILocation(line: 14, column: 151, scope: !58)
!64 = !DILocation(line: 14, column: 145, scope: !58)
!65 = !DILocation(line: 14, column: 143, scope: !58)
!66 = !{!67, !67, i64 0}
!67 = !{!"float", !61, i64 0}
!68 = !DILocation(line: 14, column: 136, scope: !58)
!69 = !DILocation(line: 14, column: 158, scope: !24)
!70 = distinct !DISubprogram(name: "records", scope: !1, file: !1, line: 15, type: !71, scopeLine: 15, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !104)
!71 = !DISubroutineType(types: !72)
!72 = !{null, !73, !99, !103, !3}
!73 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Mixed", file: !1, line: 7, size: 256, flags: DIFlagTypePassByValue, elements: !74, identifier: "_ZTS5Mixed")
!74 = !{!75, !79, !80, !82, !93, !98}
!75 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !73, baseType: !76, extraData: i32 0)
!76 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Near", file: !1, line: 6, size: 8, flags: DIFlagTypePassByValue, elements: !77, identifier: "_ZTS4Near")
!77 = !{!78}
!78 = !DIDerivedType(tag: DW_TAG_member, name: "c", scope: !76, file: !1, line: 6, baseType: !14, size: 8)
!79 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !73, baseType: !32, extraData: i32 0)
!80 = !DIDerivedType(tag: DW_TAG_member, name: "c", scope: !73, file: !1, line: 7, baseType: !81, size: 16, offset: 16)
!81 = !DIBasicType(name: "short", size: 16, encoding: DW_ATE_signed)
!82 = !DIDerivedType(tag: DW_TAG_member, scope: !73, file: !1, line: 7, baseType: !83, size: 32, offset: 32)
!83 = distinct !DICompositeType(tag: DW_TAG_union_type, scope: !73, file: !1, line: 7, size: 32, flags: DIFlagExportSymbols | DIFlagTypePassByValue, elements: !84, identifier: "_ZTSN5MixedUt_E")
!84 = !{!85, !86, !91}
!85 = !DIDerivedType(tag: DW_TAG_member, name: "f", scope: !83, file: !1, line: 7, baseType: !31, size: 32)
!86 = !DIDerivedType(tag: DW_TAG_member, scope: !83, file: !1, line: 7, baseType: !87, size: 32)
!87 = distinct !DICompositeType(tag: DW_TAG_structure_type, scope: !83, file: !1, line: 7, size: 32, flags: DIFlagExportSymbols | DIFlagTypePassByValue, elements: !88, identifier: "_ZTSN5MixedUt_Ut_E")
!88 = !{!89, !90}
!89 = !DIDerivedType(tag: DW_TAG_member, name: "x", scope: !87, file: !1, line: 7, baseType: !81, size: 5, flags: DIFlagBitField, extraData: i64 0)
!90 = !DIDerivedType(tag: DW_TAG_member, name: "y", scope: !87, file: !1, line: 7, baseType: !81, size: 16, offset: 16)
!91 = !DIDerivedType(tag: DW_TAG_member, name: "top", scope: !83, file: !1, line: 7, baseType: !92, size: 4, flags: DIFlagBitField, extraData: i64 0)
!92 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!93 = !DIDerivedType(tag: DW_TAG_member, name: "grid", scope: !73, file: !1, line: 7, baseType: !94, size: 192, offset: 64)
!94 = !DICompositeType(tag: DW_TAG_array_type, baseType: !12, size: 192, elements: !95)
!95 = !{!96, !97}
!96 = !DISubrange(count: 2)
!97 = !DISubrange(count: 3)
!98 = !DIDerivedType(tag: DW_TAG_member, name: "s", scope: !73, file: !1, line: 7, baseType: !12, flags: DIFlagStaticMember)
!99 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Tight", file: !1, line: 8, size: 64, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !100, identifier: "_ZTS5Tight")
!100 = !{!101, !102}
!101 = !DIDerivedType(tag: DW_TAG_member, name: "tail", scope: !99, file: !1, line: 8, baseType: !9, size: 64)
!102 = !DIDerivedType(tag: DW_TAG_member, name: "after", scope: !99, file: !1, line: 8, baseType: !14, size: 8, offset: 40)
!103 = !DICompositeType(tag: DW_TAG_structure_type, name: "Built", file: !1, line: 9, size: 64, flags: DIFlagFwdDecl | DIFlagNonTrivial, identifier: "_ZTS5Built")
!104 = !{!105, !106, !107, !108}
!105 = !DILocalVariable(name: "mixed", arg: 1, scope: !70, file: !1, line: 15, type: !73)
!106 = !DILocalVariable(name: "tight", arg: 2, scope: !70, file: !1, line: 15, type: !99)
!107 = !DILocalVariable(name: "built", arg: 3, scope: !70, file: !1, line: 15, type: !103)
!108 = !DILocalVariable(name: "sign", arg: 4, scope: !70, file: !1, line: 15, type: !3)
!109 = !DILocation(line: 15, column: 42, scope: !70)
!110 = !DILocation(line: 15, column: 55, scope: !70)
!111 = !DILocation(line: 15, column: 68, scope: !70)
!112 = !DILocation(line: 0, scope: !70)
!113 = !DILocation(line: 15, column: 87, scope: !70)
!114 = distinct !DISubprogram(name: "others", scope: !1, file: !1, line: 16, type: !115, scopeLine: 16, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !133)
!115 = !DISubroutineType(types: !116)
!116 = !{null, !117, !120, !121, !122, !123, !126}
!117 = !DIDerivedType(tag: DW_TAG_typedef, name: "float3", file: !1, line: 12, baseType: !118)
!118 = !DICompositeType(tag: DW_TAG_array_type, baseType: !31, size: 128, flags: DIFlagVector, elements: !119)
!119 = !{!97}
!120 = !DIBasicType(name: "complex", size: 64, encoding: DW_ATE_complex_float)
!121 = !DIDerivedType(tag: DW_TAG_ptr_to_member_type, baseType: !12, size: 64, extraData: !34)
!122 = !DIBasicType(tag: DW_TAG_unspecified_type, name: "decltype(nullptr)")
!123 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !124, size: 64)
!124 = !DISubroutineType(types: !125)
!125 = !{null, !12}
!126 = !DIDerivedType(tag: DW_TAG_typedef, name: "Plain", file: !1, line: 11, baseType: !127)
!127 = distinct !DICompositeType(tag: DW_TAG_structure_type, file: !1, line: 11, size: 256, flags: DIFlagTypePassByValue, elements: !128, identifier: "_ZTS5Plain")
!128 = !{!129, !131}
!129 = !DIDerivedType(tag: DW_TAG_member, name: "h", scope: !127, file: !1, line: 11, baseType: !130, size: 16)
!130 = !DIBasicType(name: "_Float16", size: 16, encoding: DW_ATE_float)
!131 = !DIDerivedType(tag: DW_TAG_member, name: "wide", scope: !127, file: !1, line: 11, baseType: !132, size: 128, offset: 128)
!132 = !DIBasicType(name: "__int128", size: 128, encoding: DW_ATE_signed)
!133 = !{!134, !135, !136, !137, !138, !139}
!134 = !DILocalVariable(name: "v", arg: 1, scope: !114, file: !1, line: 16, type: !117)
!135 = !DILocalVariable(name: "z", arg: 2, scope: !114, file: !1, line: 16, type: !120)
!136 = !DILocalVariable(name: "member", arg: 3, scope: !114, file: !1, line: 16, type: !121)
!137 = !DILocalVariable(name: "none", arg: 4, scope: !114, file: !1, line: 16, type: !122)
!138 = !DILocalVariable(name: "function", arg: 5, scope: !114, file: !1, line: 16, type: !123)
!139 = !DILocalVariable(name: "plain", arg: 6, scope: !114, file: !1, line: 16, type: !126)
!140 = !DILocation(line: 0, scope: !114)
!141 = !DILocation(line: 16, column: 60, scope: !114)
!142 = !DILocation(line: 16, column: 134, scope: !114)
!143 = !DILocation(line: 16, column: 142, scope: !114)
!144 = distinct !DISubprogram(name: "assigned", scope: !1, file: !1, line: 17, type: !145, scopeLine: 17, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !148)
!145 = !DISubroutineType(types: !146)
!146 = !{null, !12, !12, !147}
!147 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !12, size: 64)
!148 = !{!149, !150, !151}
!149 = !DILocalVariable(name: "a", arg: 1, scope: !144, file: !1, line: 17, type: !12)
!150 = !DILocalVariable(name: "b", arg: 2, scope: !144, file: !1, line: 17, type: !12)
!151 = !DILocalVariable(name: "out", arg: 3, scope: !144, file: !1, line: 17, type: !147)
!152 = !DILocation(line: 0, scope: !144)
!153 = !DILocation(line: 17, column: 75, scope: !144)
!154 = !DILocation(line: 17, column: 80, scope: !144)
!155 = distinct !DISubprogram(name: "run<(lambda at src/kinds.cu:19:39), int, char>", linkageName: "_Z3runIZ4hostiPfEUlvE_JicEEvT_DpT0_", scope: !1, file: !1, line: 18, type: !156, scopeLine: 18, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, templateParams: !166, retainedNodes: !162)
!156 = !DISubroutineType(types: !157)
!157 = !{null, !158, !12, !14}
!158 = distinct !DICompositeType(tag: DW_TAG_class_type, file: !1, line: 19, size: 128, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !159)
!159 = !{!160, !161}
!160 = !DIDerivedType(tag: DW_TAG_member, name: "q", scope: !158, file: !1, line: 19, baseType: !30, size: 64)
!161 = !DIDerivedType(tag: DW_TAG_member, name: "z", scope: !158, file: !1, line: 19, baseType: !12, size: 32, offset: 64)
!162 = !{!163, !164, !165}
!163 = !DILocalVariable(name: "f", arg: 1, scope: !155, file: !1, line: 18, type: !158)
!164 = !DILocalVariable(name: "a", arg: 2, scope: !155, file: !1, line: 18, type: !12)
!165 = !DILocalVariable(name: "a", arg: 3, scope: !155, file: !1, line: 18, type: !14)
!166 = !{!167, !168}
!167 = !DITemplateTypeParameter(name: "F", type: !158)
!168 = !DITemplateValueParameter(tag: DW_TAG_GNU_template_parameter_pack, name: "A", value: !169)
!169 = !{!170, !171}
!170 = !DITemplateTypeParameter(type: !12)
!171 = !DITemplateTypeParameter(type: !14)
!172 = !DILocation(line: 18, column: 54, scope: !155)
!173 = !DILocation(line: 0, scope: !155)
!174 = !DILocalVariable(name: "this", arg: 1, scope: !175, type: !185, flags: DIFlagArtificial | DIFlagObjectPointer)
!175 = distinct !DISubprogram(name: "operator()", linkageName: "_ZZ4hostiPfENKUlvE_clEv", scope: !158, file: !1, line: 19, type: !176, scopeLine: 19, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !180, retainedNodes: !184)
!176 = !DISubroutineType(types: !177)
!177 = !{null, !178}
!178 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !179, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!179 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !158)
!180 = !DISubprogram(name: "operator()", scope: !158, file: !1, line: 19, type: !181, scopeLine: 19, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagOptimized)
!181 = !DISubroutineType(types: !182)
!182 = !{!183, !178}
!183 = !DIBasicType(tag: DW_TAG_unspecified_type, name: "auto")
!184 = !{!174}
!185 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !179, size: 64)
!186 = !DILocation(line: 0, scope: !175, inlinedAt: !187)
!187 = distinct !DILocation(line: 18, column: 67, scope: !155)
!188 = !DILocation(line: 19, column: 63, scope: !175, inlinedAt: !187)
!189 = !DILocation(line: 19, column: 61, scope: !175, inlinedAt: !187)
!190 = !DILocation(line: 18, column: 72, scope: !155)
