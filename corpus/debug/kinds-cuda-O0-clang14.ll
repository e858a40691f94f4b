; ModuleID = 'src/kinds.cu'
source_filename = "src/kinds.cu"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%struct.One = type { float* }
%struct.Empty = type { i8 }
%struct.Two = type { i32, float }
%struct.Node = type { %struct.Node* }
%struct.Mixed = type { %struct.Near, i16, %union.anon, [2 x [3 x i32]] }
%struct.Near = type { i8 }
%union.anon = type { float }
%struct.Tight = type { [5 x i8], i8, [2 x i8] }
%struct.Built = type { i32, float }
%struct.Plain = type { half, i128 }
%class.anon = type <{ float*, i32, [4 x i8] }>

$_Z3runIZ4hostiPfEUlvE_JicEEvT_DpT0_ = comdat any

; Function Attrs: convergent mustprogress noinline norecurse nounwind optnone
define dso_local void @coerced(%struct.One* noundef byval(%struct.One) align 8 %0, %struct.Empty* noundef byval(%struct.Empty) align 1 %1, %struct.Two* noundef byval(%struct.Two) align 4 %2, i1 noundef zeroext %3, i32* noundef nonnull align 4 dereferenceable(4) %4, i32 noundef %5, %struct.Node* noalias noundef %6) #0 !dbg !30 {
  %8 = alloca i8, align 1
  %9 = alloca i32*, align 8
  %10 = alloca i32, align 4
  %11 = alloca %struct.Node*, align 8
  call void @llvm.dbg.declare(metadata %struct.One* %0, metadata !50, metadata !DIExpression()), !dbg !51
  call void @llvm.dbg.declare(metadata %struct.Empty* %1, metadata !52, metadata !DIExpression()), !dbg !53
  call void @llvm.dbg.declare(metadata %struct.Two* %2, metadata !54, metadata !DIExpression()), !dbg !55
  %12 = zext i1 %3 to i8
  store i8 %12, i8* %8, align 1
  call void @llvm.dbg.declare(metadata i8* %8, metadata !56, metadata !DIExpression()), !dbg !57
  store i32* %4, i32** %9, align 8
  call void @llvm.dbg.declare(metadata i32** %9, metadata !58, metadata !DIExpression()), !dbg !59
  store i32 %5, i32* %10, align 4
  call void @llvm.dbg.declare(metadata i32* %10, metadata !60, metadata !DIExpression()), !dbg !61
  store %struct.Node* %6, %struct.Node** %11, align 8
  call void @llvm.dbg.declare(metadata %struct.Node** %11, metadata !62, metadata !DIExpression()), !dbg !63
  %13 = load i8, i8* %8, align 1, !dbg !64
  %14 = trunc i8 %13 to i1, !dbg !64
  br i1 %14, label %15, label %24, !dbg !66

15:                                               ; preds = %7
  %16 = getelementptr inbounds %struct.Two, %struct.Two* %2, i32 0, i32 0, !dbg !67
  %17 = load i32, i32* %16, align 4, !dbg !67
  %18 = load i32*, i32** %9, align 8, !dbg !68
  %19 = load i32, i32* %18, align 4, !dbg !68
  %20 = add nsw i32 %17, %19, !dbg !69
  %21 = sitofp i32 %20 to float, !dbg !70
  %22 = getelementptr inbounds %struct.One, %struct.One* %0, i32 0, i32 0, !dbg !71
  %23 = load float*, float** %22, align 8, !dbg !71
  store float %21, float* %23, align 4, !dbg !72
  br label %24, !dbg !73

24:                                               ; preds = %15, %7
  ret void, !dbg !74
}

; Function Attrs: nofree nosync nounwind readnone speculatable willreturn
declare void @llvm.dbg.declare(metadata, metadata, metadata) #1

; Function Attrs: convergent mustprogress noinline norecurse nounwind optnone
define dso_local void @records(%struct.Mixed* noundef byval(%struct.Mixed) align 4 %0, %struct.Tight* noundef byval(%struct.Tight) align 4 %1, %struct.Built* noundef byval(%struct.Built) align 4 %2, i64 noundef %3) #0 !dbg !75 {
  %5 = alloca i64, align 8
  call void @llvm.dbg.declare(metadata %struct.Mixed* %0, metadata !109, metadata !DIExpression()), !dbg !110
  call void @llvm.dbg.declare(metadata %struct.Tight* %1, metadata !111, metadata !DIExpression()), !dbg !112
  call void @llvm.dbg.declare(metadata %struct.Built* %2, metadata !113, metadata !DIExpression()), !dbg !114
  store i64 %3, i64* %5, align 8
  call void @llvm.dbg.declare(metadata i64* %5, metadata !115, metadata !DIExpression()), !dbg !116
  ret void, !dbg !117
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind optnone
define dso_local void @others(<3 x float> noundef %0, { float, float }* noundef byval({ float, float }) align 4 %1, i64 %2, i8* %3, void (i32)* noundef %4, %struct.Plain* noundef byval(%struct.Plain) align 16 %5) #2 !dbg !118 {
  %7 = alloca <3 x float>, align 16
  %8 = alloca i64, align 8
  %9 = alloca i8*, align 8
  %10 = alloca void (i32)*, align 8
  %11 = shufflevector <3 x float> %0, <3 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 undef>
  %12 = bitcast <3 x float>* %7 to <4 x float>*
  store <4 x float> %11, <4 x float>* %12, align 16
  call void @llvm.dbg.declare(metadata <3 x float>* %7, metadata !137, metadata !DIExpression()), !dbg !138
  call void @llvm.dbg.declare(metadata { float, float }* %1, metadata !139, metadata !DIExpression()), !dbg !140
  store i64 %2, i64* %8, align 8
  call void @llvm.dbg.declare(metadata i64* %8, metadata !141, metadata !DIExpression()), !dbg !142
  store i8* %3, i8** %9, align 8
  call void @llvm.dbg.declare(metadata i8** %9, metadata !143, metadata !DIExpression()), !dbg !144
  store void (i32)* %4, void (i32)** %10, align 8
  call void @llvm.dbg.declare(metadata void (i32)** %10, metadata !145, metadata !DIExpression()), !dbg !146
  call void @llvm.dbg.declare(metadata %struct.Plain* %5, metadata !147, metadata !DIExpression()), !dbg !148
  ret void, !dbg !149
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind optnone
define dso_local void @assigned(i32 noundef %0, i32 noundef %1, i32* noundef %2) #0 !dbg !150 {
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = alloca i32*, align 8
  store i32 %0, i32* %4, align 4
  call void @llvm.dbg.declare(metadata i32* %4, metadata !154, metadata !DIExpression()), !dbg !155
  store i32 %1, i32* %5, align 4
  call void @llvm.dbg.declare(metadata i32* %5, metadata !156, metadata !DIExpression()), !dbg !157
  store i32* %2, i32** %6, align 8
  call void @llvm.dbg.declare(metadata i32** %6, metadata !158, metadata !DIExpression()), !dbg !159
  %7 = load i32, i32* %5, align 4, !dbg !160
  store i32 %7, i32* %4, align 4, !dbg !161
  %8 = load i32, i32* %4, align 4, !dbg !162
  %9 = load i32*, i32** %6, align 8, !dbg !163
  store i32 %8, i32* %9, align 4, !dbg !164
  ret void, !dbg !165
}

; Function Attrs: convergent mustprogress noinline norecurse nounwind optnone
define dso_local void @_Z3runIZ4hostiPfEUlvE_JicEEvT_DpT0_(%class.anon* noundef byval(%class.anon) align 8 %0, i32 noundef %1, i8 noundef signext %2) #0 comdat !dbg !166 {
  %4 = alloca i32, align 4
  %5 = alloca i8, align 1
  call void @llvm.dbg.declare(metadata %class.anon* %0, metadata !179, metadata !DIExpression()), !dbg !180
  store i32 %1, i32* %4, align 4
  call void @llvm.dbg.declare(metadata i32* %4, metadata !181, metadata !DIExpression()), !dbg !182
  store i8 %2, i8* %5, align 1
  call void @llvm.dbg.declare(metadata i8* %5, metadata !183, metadata !DIExpression()), !dbg !182
  call void @_ZZ4hostiPfENKUlvE_clEv(%class.anon* noundef nonnull align 8 dereferenceable(12) %0) #4, !dbg !184
  ret void, !dbg !185
}

; Function Attrs: convergent mustprogress noinline nounwind optnone
define internal void @_ZZ4hostiPfENKUlvE_clEv(%class.anon* noundef nonnull align 8 dereferenceable(12) %0) #3 align 2 !dbg !186 {
  %2 = alloca %class.anon*, align 8
  store %class.anon* %0, %class.anon** %2, align 8
  call void @llvm.dbg.declare(metadata %class.anon** %2, metadata !195, metadata !DIExpression()), !dbg !197
  %3 = load %class.anon*, %class.anon** %2, align 8
  %4 = getelementptr inbounds %class.anon, %class.anon* %3, i32 0, i32 1, !dbg !198
  %5 = load i32, i32* %4, align 8, !dbg !198
  %6 = sitofp i32 %5 to float, !dbg !198
  %7 = getelementptr inbounds %class.anon, %class.anon* %3, i32 0, i32 0, !dbg !199
  %8 = load float*, float** %7, align 8, !dbg !199
  store float %6, float* %8, align 4, !dbg !200
  ret void, !dbg !201
}

attributes #0 = { convergent mustprogress noinline norecurse nounwind optnone "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_75" "target-features"="+ptx72,+sm_75" }
attributes #1 = { nofree nosync nounwind readnone speculatable willreturn }
attributes #2 = { convergent mustprogress noinline norecurse nounwind optnone "frame-pointer"="all" "min-legal-vector-width"="96" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_75" "target-features"="+ptx72,+sm_75" }
attributes #3 = { convergent mustprogress noinline nounwind optnone "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_75" "target-features"="+ptx72,+sm_75" }
attributes #4 = { convergent nounwind }

!llvm.dbg.cu = !{!0}
!nvvm.annotations = !{!19, !20, !21, !22, !23}
!llvm.module.flags = !{!24, !25, !26, !27, !28}
!llvm.ident = !{!29}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, producer: "Debian clang version 14.0.6", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, enums: !2, retainedTypes: !8, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "src/kinds.cu", directory: ".")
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
!15 = !DISubprogram(name: "Tail", scope: !9, file: !1, line: 5, type: !16, scopeLine: 5, flags: DIFlagPrototyped, spFlags: 0)
!16 = !DISubroutineType(types: !17)
!17 = !{null, !18}
!18 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !9, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!19 = !{void (%struct.One*, %struct.Empty*, %struct.Two*, i1, i32*, i32, %struct.Node*)* @coerced, !"kernel", i32 1}
!20 = !{void (%struct.Mixed*, %struct.Tight*, %struct.Built*, i64)* @records, !"kernel", i32 1}
!21 = !{void (<3 x float>, { float, float }*, i64, i8*, void (i32)*, %struct.Plain*)* @others, !"kernel", i32 1}
!22 = !{void (i32, i32, i32*)* @assigned, !"kernel", i32 1}
!23 = !{void (%class.anon*, i32, i8)* @_Z3runIZ4hostiPfEUlvE_JicEEvT_DpT0_, !"kernel", i32 1}
!24 = !{i32 7, !"Dwarf Version", i32 2}
!25 = !{i32 2, !"Debug Info Version", i32 3}
!26 = !{i32 1, !"wchar_size", i32 4}
!27 = !{i32 4, !"nvvm-reflect-ftz", i32 0}
!28 = !{i32 7, !"frame-pointer", i32 2}
!29 = !{!"Debian clang version 14.0.6"}
!30 = distinct !DISubprogram(name: "coerced", scope: !1, file: !1, line: 14, type: !31, scopeLine: 14, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !39)
!31 = !DISubroutineType(types: !32)
!32 = !{null, !33, !38, !40, !44, !45, !12, !46}
!33 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "One", file: !1, line: 2, size: 64, flags: DIFlagTypePassByValue, elements: !34, identifier: "_ZTS3One")
!34 = !{!35}
!35 = !DIDerivedType(tag: DW_TAG_member, name: "p", scope: !33, file: !1, line: 2, baseType: !36, size: 64)
!36 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !37, size: 64)
!37 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!38 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Empty", file: !1, line: 3, size: 8, flags: DIFlagTypePassByValue, elements: !39, identifier: "_ZTS5Empty")
!39 = !{}
!40 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Two", file: !1, line: 4, size: 64, flags: DIFlagTypePassByValue, elements: !41, identifier: "_ZTS3Two")
!41 = !{!42, !43}
!42 = !DIDerivedType(tag: DW_TAG_member, name: "a", scope: !40, file: !1, line: 4, baseType: !12, size: 32)
!43 = !DIDerivedType(tag: DW_TAG_member, name: "b", scope: !40, file: !1, line: 4, baseType: !37, size: 32, offset: 32)
!44 = !DIBasicType(name: "bool", size: 8, encoding: DW_ATE_boolean)
!45 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !12, size: 64)
!46 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !47)
!47 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !48, size: 64)
!48 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !49)
!49 = !DICompositeType(tag: DW_TAG_structure_type, name: "Node", file: !1, line: 10, size: 64, flags: DIFlagFwdDecl, identifier: "_ZTS4Node")
!50 = !DILocalVariable(name: "one", arg: 1, scope: !30, file: !1, line: 14, type: !33)
!51 = !DILocation(line: 14, column: 40, scope: !30)
!52 = !DILocalVariable(name: "empty", arg: 2, scope: !30, file: !1, line: 14, type: !38)
!53 = !DILocation(line: 14, column: 51, scope: !30)
!54 = !DILocalVariable(name: "two", arg: 3, scope: !30, file: !1, line: 14, type: !40)
!55 = !DILocation(line: 14, column: 62, scope: !30)
!56 = !DILocalVariable(name: "flag", arg: 4, scope: !30, file: !1, line: 14, type: !44)
!57 = !DILocation(line: 14, column: 72, scope: !30)
!58 = !DILocalVariable(name: "ref", arg: 5, scope: !30, file: !1, line: 14, type: !45)
!59 = !DILocation(line: 14, column: 83, scope: !30)
!60 = !DILocalVariable(arg: 6, scope: !30, file: !1, line: 14, type: !12)
!61 = !DILocation(line: 14, column: 91, scope: !30)
!62 = !DILocalVariable(name: "node", arg: 7, scope: !30, file: !1, line: 14, type: !46)
!63 = !DILocation(line: 14, column: 118, scope: !30)
!64 = !DILocation(line: 14, column: 130, scope: !65)
!65 = distinct !DILexicalBlock(scope: !30, file: !1, line: 14, column: 130)
!66 = !DILocation(line: 14, column: 130, scope: !30)
!67 = !DILocation(line: 14, column: 149, scope: !65)
!68 = !DILocation(line: 14, column: 153, scope: !65)
!69 = !DILocation(line: 14, column: 151, scope: !65)
!70 = !DILocation(line: 14, column: 145, scope: !65)
!71 = !DILocation(line: 14, column: 141, scope: !65)
!72 = !DILocation(line: 14, column: 143, scope: !65)
!73 = !DILocation(line: 14, column: 136, scope: !65)
!74 = !DILocation(line: 14, column: 158, scope: !30)
!75 = distinct !DISubprogram(name: "records", scope: !1, file: !1, line: 15, type: !76, scopeLine: 15, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !39)
!76 = !DISubroutineType(types: !77)
!77 = !{null, !78, !104, !108, !3}
!78 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Mixed", file: !1, line: 7, size: 256, flags: DIFlagTypePassByValue, elements: !79, identifier: "_ZTS5Mixed")
!79 = !{!80, !84, !85, !87, !98, !103}
!80 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !78, baseType: !81, extraData: i32 0)
!81 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Near", file: !1, line: 6, size: 8, flags: DIFlagTypePassByValue, elements: !82, identifier: "_ZTS4Near")
!82 = !{!83}
!83 = !DIDerivedType(tag: DW_TAG_member, name: "c", scope: !81, file: !1, line: 6, baseType: !14, size: 8)
!84 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !78, baseType: !38, extraData: i32 0)
!85 = !DIDerivedType(tag: DW_TAG_member, name: "c", scope: !78, file: !1, line: 7, baseType: !86, size: 16, offset: 16)
!86 = !DIBasicType(name: "short", size: 16, encoding: DW_ATE_signed)
!87 = !DIDerivedType(tag: DW_TAG_member, scope: !78, file: !1, line: 7, baseType: !88, size: 32, offset: 32)
!88 = distinct !DICompositeType(tag: DW_TAG_union_type, scope: !78, file: !1, line: 7, size: 32, flags: DIFlagExportSymbols | DIFlagTypePassByValue, elements: !89, identifier: "_ZTSN5MixedUt_E")
!89 = !{!90, !91, !96}
!90 = !DIDerivedType(tag: DW_TAG_member, name: "f", scope: !88, file: !1, line: 7, baseType: !37, size: 32)
!91 = !DIDerivedType(tag: DW_TAG_member, scope: !88, file: !1, line: 7, baseType: !92, size: 32)
!92 = distinct !DICompositeType(tag: DW_TAG_structure_type, scope: !88, file: !1, line: 7, size: 32, flags: DIFlagExportSymbols | DIFlagTypePassByValue, elements: !93, identifier: "_ZTSN5MixedUt_Ut_E")
!93 = !{!94, !95}
!94 = !DIDerivedType(tag: DW_TAG_member, name: "x", scope: !92, file: !1, line: 7, baseType: !86, size: 5, flags: DIFlagBitField, extraData: i64 0)
!95 = !DIDerivedType(tag: DW_TAG_member, name: "y", scope: !92, file: !1, line: 7, baseType: !86, size: 16, offset: 16)
!96 = !DIDerivedType(tag: DW_TAG_member, name: "top", scope: !88, file: !1, line: 7, baseType: !97, size: 4, flags: DIFlagBitField, extraData: i64 0)
!97 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!98 = !DIDerivedType(tag: DW_TAG_member, name: "grid", scope: !78, file: !1, line: 7, baseType: !99, size: 192, offset: 64)
!99 = !DICompositeType(tag: DW_TAG_array_type, baseType: !12, size: 192, elements: !100)
!100 = !{!101, !102}
!101 = !DISubrange(count: 2)
!102 = !DISubrange(count: 3)
!103 = !DIDerivedType(tag: DW_TAG_member, name: "s", scope: !78, file: !1, line: 7, baseType: !12, flags: DIFlagStaticMember)
!104 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Tight", file: !1, line: 8, size: 64, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !105, identifier: "_ZTS5Tight")
!105 = !{!106, !107}
!106 = !DIDerivedType(tag: DW_TAG_member, name: "tail", scope: !104, file: !1, line: 8, baseType: !9, size: 64)
!107 = !DIDerivedType(tag: DW_TAG_member, name: "after", scope: !104, file: !1, line: 8, baseType: !14, size: 8, offset: 40)
!108 = !DICompositeType(tag: DW_TAG_structure_type, name: "Built", file: !1, line: 9, size: 64, flags: DIFlagFwdDecl | DIFlagNonTrivial, identifier: "_ZTS5Built")
!109 = !DILocalVariable(name: "mixed", arg: 1, scope: !75, file: !1, line: 15, type: !78)
!110 = !DILocation(line: 15, column: 42, scope: !75)
!111 = !DILocalVariable(name: "tight", arg: 2, scope: !75, file: !1, line: 15, type: !104)
!112 = !DILocation(line: 15, column: 55, scope: !75)
!113 = !DILocalVariable(name: "built", arg: 3, scope: !75, file: !1, line: 15, type: !108)
!114 = !DILocation(line: 15, column: 68, scope: !75)
!115 = !DILocalVariable(name: "sign", arg: 4, scope: !75, file: !1, line: 15, type: !3)
!116 = !DILocation(line: 15, column: 80, scope: !75)
!117 = !DILocation(line: 15, column: 87, scope: !75)
!118 = distinct !DISubprogram(name: "others", scope: !1, file: !1, line: 16, type: !119, scopeLine: 16, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !39)
!119 = !DISubroutineType(types: !120)
!120 = !{null, !121, !124, !125, !126, !127, !130}
!121 = !DIDerivedType(tag: DW_TAG_typedef, name: "float3", file: !1, line: 12, baseType: !122)
!122 = !DICompositeType(tag: DW_TAG_array_type, baseType: !37, size: 128, flags: DIFlagVector, elements: !123)
!123 = !{!102}
!124 = !DIBasicType(name: "complex", size: 64, encoding: DW_ATE_complex_float)
!125 = !DIDerivedType(tag: DW_TAG_ptr_to_member_type, baseType: !12, size: 64, extraData: !40)
!126 = !DIBasicType(tag: DW_TAG_unspecified_type, name: "decltype(nullptr)")
!127 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !128, size: 64)
!128 = !DISubroutineType(types: !129)
!129 = !{null, !12}
!130 = !DIDerivedType(tag: DW_TAG_typedef, name: "Plain", file: !1, line: 11, baseType: !131)
!131 = distinct !DICompositeType(tag: DW_TAG_structure_type, file: !1, line: 11, size: 256, flags: DIFlagTypePassByValue, elements: !132, identifier: "_ZTS5Plain")
!132 = !{!133, !135}
!133 = !DIDerivedType(tag: DW_TAG_member, name: "h", scope: !131, file: !1, line: 11, baseType: !134, size: 16)
!134 = !DIBasicType(name: "_Float16", size: 16, encoding: DW_ATE_float)
!135 = !DIDerivedType(tag: DW_TAG_member, name: "wide", scope: !131, file: !1, line: 11, baseType: !136, size: 128, offset: 128)
!136 = !DIBasicType(name: "__int128", size: 128, encoding: DW_ATE_signed)
!137 = !DILocalVariable(name: "v", arg: 1, scope: !118, file: !1, line: 16, type: !121)
!138 = !DILocation(line: 16, column: 42, scope: !118)
!139 = !DILocalVariable(name: "z", arg: 2, scope: !118, file: !1, line: 16, type: !124)
!140 = !DILocation(line: 16, column: 60, scope: !118)
!141 = !DILocalVariable(name: "member", arg: 3, scope: !118, file: !1, line: 16, type: !125)
!142 = !DILocation(line: 16, column: 73, scope: !118)
!143 = !DILocalVariable(name: "none", arg: 4, scope: !118, file: !1, line: 16, type: !126)
!144 = !DILocation(line: 16, column: 99, scope: !118)
!145 = !DILocalVariable(name: "function", arg: 5, scope: !118, file: !1, line: 16, type: !127)
!146 = !DILocation(line: 16, column: 112, scope: !118)
!147 = !DILocalVariable(name: "plain", arg: 6, scope: !118, file: !1, line: 16, type: !130)
!148 = !DILocation(line: 16, column: 134, scope: !118)
!149 = !DILocation(line: 16, column: 142, scope: !118)
!150 = distinct !DISubprogram(name: "assigned", scope: !1, file: !1, line: 17, type: !151, scopeLine: 17, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !39)
!151 = !DISubroutineType(types: !152)
!152 = !{null, !12, !12, !153}
!153 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !12, size: 64)
!154 = !DILocalVariable(name: "a", arg: 1, scope: !150, file: !1, line: 17, type: !12)
!155 = !DILocation(line: 17, column: 41, scope: !150)
!156 = !DILocalVariable(name: "b", arg: 2, scope: !150, file: !1, line: 17, type: !12)
!157 = !DILocation(line: 17, column: 48, scope: !150)
!158 = !DILocalVariable(name: "out", arg: 3, scope: !150, file: !1, line: 17, type: !153)
!159 = !DILocation(line: 17, column: 56, scope: !150)
!160 = !DILocation(line: 17, column: 67, scope: !150)
!161 = !DILocation(line: 17, column: 65, scope: !150)
!162 = !DILocation(line: 17, column: 77, scope: !150)
!163 = !DILocation(line: 17, column: 71, scope: !150)
!164 = !DILocation(line: 17, column: 75, scope: !150)
!165 = !DILocation(line: 17, column: 80, scope: !150)
!166 = distinct !DISubprogram(name: "run<(lambda at src/kinds.cu:19:39), int, char>", linkageName: "_Z3runIZ4hostiPfEUlvE_JicEEvT_DpT0_", scope: !1, file: !1, line: 18, type: !167, scopeLine: 18, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, templateParams: !173, retainedNodes: !39)
!167 = !DISubroutineType(types: !168)
!168 = !{null, !169, !12, !14}
!169 = distinct !DICompositeType(tag: DW_TAG_class_type, file: !1, line: 19, size: 128, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !170)
!170 = !{!171, !172}
!171 = !DIDerivedType(tag: DW_TAG_member, name: "q", scope: !169, file: !1, line: 19, baseType: !36, size: 64)
!172 = !DIDerivedType(tag: DW_TAG_member, name: "z", scope: !169, file: !1, line: 19, baseType: !12, size: 32, offset: 64)
!173 = !{!174, !175}
!174 = !DITemplateTypeParameter(name: "F", type: !169)
!175 = !DITemplateValueParameter(tag: DW_TAG_GNU_template_parameter_pack, name: "A", value: !176)
!176 = !{!177, !178}
!177 = !DITemplateTypeParameter(type: !12)
!178 = !DITemplateTypeParameter(type: !14)
!179 = !DILocalVariable(name: "f", arg: 1, scope: !166, file: !1, line: 18, type: !169)
!180 = !DILocation(line: 18, column: 54, scope: !166)
!181 = !DILocalVariable(name: "a", arg: 2, scope: !166, file: !1, line: 18, type: !12)
!182 = !DILocation(line: 18, column: 62, scope: !166)
!183 = !DILocalVariable(name: "a", arg: 3, scope: !166, file: !1, line: 18, type: !14)
!184 = !DILocation(line: 18, column: 67, scope: !166)
!185 = !DILocation(line: 18, column: 72, scope: !166)
!186 = distinct !DISubprogram(name: "operator()", linkageName: "_ZZ4hostiPfENKUlvE_clEv", scope: !169, file: !1, line: 19, type: !187, scopeLine: 19, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0, declaration: !191, retainedNodes: !39)
!187 = !DISubroutineType(types: !188)
!188 = !{null, !189}
!189 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !190, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!190 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !169)
!191 = !DISubprogram(name: "operator()", scope: !169, file: !1, line: 19, type: !192, scopeLine: 19, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagLocalToUnit)
!192 = !DISubroutineType(types: !193)
!193 = !{!194, !189}
!194 = !DIBasicType(tag: DW_TAG_unspecified_type, name: "auto")
!195 = !DILocalVariable(name: "this", arg: 1, scope: !186, type: !196, flags: DIFlagArtificial | DIFlagObjectPointer)
!196 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !190, size: 64)
!197 = !DILocation(line: 0, scope: !186)
!198 = !DILocation(line: 19, column: 63, scope: !186)
!199 = !DILocation(line: 19, column: 59, scope: !186)
!200 = !DILocation(line: 19, column: 61, scope: !186)
!201 = !DILocation(line: 19, column: 66, scope: !186)
