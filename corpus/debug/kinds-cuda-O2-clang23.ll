; ModuleID = 'src/kinds.cu'
source_filename = "src/kinds.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%struct.One = type { ptr }
%struct.Empty = type { i8 }
%struct.Two = type { i32, float }
%struct.Mixed = type { %struct.Near, i16, %union.anon, [2 x [3 x i32]] }
%struct.Near = type { i8 }
%union.anon = type { float }
%struct.Tight = type { %struct.Tail.base, i8, [2 x i8] }
%struct.Tail.base = type <{ i32, i8 }>
%struct.Built = type { i32, float }
%struct.Plain = type { half, i128 }
%class.anon = type <{ ptr, i32, [4 x i8] }>

$_Z3runIZ4hostiPfEUlvE_JicEEvT_DpT0_ = comdat any

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(write, argmem: readwrite, inaccessiblemem: none, target_mem: none)
define dso_local ptx_kernel void @coerced(ptr nofree noundef readonly byval(%struct.One) align 8 captures(none) %0, ptr nofree noundef readnone byval(%struct.Empty) align 1 captures(none) %1, ptr nofree noundef readonly byval(%struct.Two) align 4 captures(none) %2, i1 noundef zeroext %3, ptr nofree noundef nonnull readonly align 4 captures(none) dereferenceable(4) %4, i32 noundef %5, ptr noalias nofree noundef readnone captures(none) %6) local_unnamed_addr #0 !dbg !30 {
    #dbg_declare(ptr %0, !51, !DIExpression(), !58)
    #dbg_declare(ptr %1, !52, !DIExpression(), !59)
    #dbg_declare(ptr %2, !53, !DIExpression(), !60)
    #dbg_value(i1 %3, !54, !DIExpression(DW_OP_LLVM_convert, 1, DW_ATE_unsigned, DW_OP_LLVM_convert, 8, DW_ATE_unsigned, DW_OP_stack_value), !61)
    #dbg_value(ptr %4, !55, !DIExpression(), !61)
    #dbg_value(i32 %5, !56, !DIExpression(), !61)
    #dbg_value(ptr %6, !57, !DIExpression(), !61)
  br i1 %3, label %8, label %14, !dbg !62

8:                                                ; preds = %7
  %9 = load i32, ptr %2, align 4, !dbg !64, !tbaa !65
  %10 = load i32, ptr %4, align 4, !dbg !68, !tbaa !69
  %11 = add nsw i32 %10, %9, !dbg !70
  %12 = sitofp contract i32 %11 to float, !dbg !71
  %13 = load ptr, ptr %0, align 8, !dbg !72, !tbaa !73
  store float %12, ptr %13, align 4, !dbg !77, !tbaa !78
  br label %14, !dbg !79

14:                                               ; preds = %8, %7
  ret void, !dbg !80
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(none)
define dso_local ptx_kernel void @records(ptr nofree noundef readnone byval(%struct.Mixed) align 4 captures(none) %0, ptr nofree noundef readnone byval(%struct.Tight) align 4 captures(none) %1, ptr nofree noundef readnone byval(%struct.Built) align 4 captures(none) %2, i64 noundef %3) local_unnamed_addr #1 !dbg !81 {
    #dbg_declare(ptr %0, !116, !DIExpression(), !120)
    #dbg_declare(ptr %1, !117, !DIExpression(), !121)
    #dbg_declare(ptr %2, !118, !DIExpression(), !122)
    #dbg_value(i64 %3, !119, !DIExpression(), !123)
  ret void, !dbg !124
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(none)
define dso_local ptx_kernel void @others(<3 x float> noundef %0, ptr nofree noundef readnone byval({ float, float }) align 4 captures(none) %1, i64 %2, ptr nofree readnone captures(none) %3, ptr nofree noundef readnone captures(none) %4, ptr nofree noundef readnone byval(%struct.Plain) align 16 captures(none) %5) local_unnamed_addr #1 !dbg !125 {
    #dbg_value(<4 x float> poison, !145, !DIExpression(), !151)
    #dbg_declare(ptr %1, !146, !DIExpression(), !152)
    #dbg_value(i64 %2, !147, !DIExpression(), !151)
    #dbg_value(ptr %3, !148, !DIExpression(), !151)
    #dbg_value(ptr %4, !149, !DIExpression(), !151)
    #dbg_declare(ptr %5, !150, !DIExpression(), !153)
  ret void, !dbg !154
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: write)
define dso_local ptx_kernel void @assigned(i32 noundef %0, i32 noundef %1, ptr nofree noundef writeonly captures(none) initializes((0, 4)) %2) local_unnamed_addr #2 !dbg !155 {
    #dbg_value(i32 %1, !161, !DIExpression(), !163)
    #dbg_value(ptr %2, !162, !DIExpression(), !163)
    #dbg_value(i32 %1, !160, !DIExpression(), !163)
  store i32 %1, ptr %2, align 4, !dbg !164, !tbaa !69
  ret void, !dbg !165
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(write, argmem: readwrite, inaccessiblemem: none, target_mem: none)
define dso_local ptx_kernel void @_Z3runIZ4hostiPfEUlvE_JicEEvT_DpT0_(ptr nofree noundef readonly byval(%class.anon) align 8 captures(none) %0, i32 noundef %1, i8 noundef signext %2) local_unnamed_addr #0 comdat !dbg !166 {
    #dbg_declare(ptr %0, !174, !DIExpression(), !183)
    #dbg_value(i32 %1, !175, !DIExpression(), !184)
    #dbg_value(i8 %2, !176, !DIExpression(), !184)
    #dbg_value(ptr %0, !185, !DIExpression(), !194)
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 8, !dbg !196
  %5 = load i32, ptr %4, align 8, !dbg !196, !tbaa !197
  %6 = sitofp contract i32 %5 to float, !dbg !196
  %7 = load ptr, ptr %0, align 8, !dbg !199, !tbaa !200
  store float %6, ptr %7, align 4, !dbg !201, !tbaa !78
  ret void, !dbg !202
}

attributes #0 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(write, argmem: readwrite, inaccessiblemem: none, target_mem: none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_75" "target-features"="+ptx72,+sm_75" "uniform-work-group-size" }
attributes #1 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_75" "target-features"="+ptx72,+sm_75" "uniform-work-group-size" }
attributes #2 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: write) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_75" "target-features"="+ptx72,+sm_75" "uniform-work-group-size" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!19, !20, !21, !22, !23}
!llvm.ident = !{!24}
!llvm.errno.tbaa = !{!25}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, producer: "clang version 23.1.3", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, enums: !2, retainedTypes: !8, splitDebugInlining: false, nameTableKind: None)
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
!15 = !DISubprogram(name: "Tail", linkageName: "_ZN4TailC4Ev", scope: !9, file: !1, line: 5, type: !16, scopeLine: 5, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!16 = !DISubroutineType(types: !17)
!17 = !{null, !18}
!18 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !9, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!19 = !{i32 7, !"Dwarf Version", i32 2}
!20 = !{i32 2, !"Debug Info Version", i32 3}
!21 = !{i32 4, !"nvvm-reflect-ftz", i32 0}
!22 = !{i32 7, !"frame-pointer", i32 2}
!23 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!24 = !{!"clang version 23.1.3"}
!25 = !{!26, !27, i64 0}
!26 = !{!"__libc_errno", !27, i64 0}
!27 = !{!"int", !28, i64 0}
!28 = !{!"omnipotent char", !29, i64 0}
!29 = !{!"Simple C++ TBAA"}
!30 = distinct !DISubprogram(name: "coerced", scope: !1, file: !1, line: 14, type: !31, scopeLine: 14, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !50)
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
!50 = !{!51, !52, !53, !54, !55, !56, !57}
!51 = !DILocalVariable(name: "one", arg: 1, scope: !30, file: !1, line: 14, type: !33)
!52 = !DILocalVariable(name: "empty", arg: 2, scope: !30, file: !1, line: 14, type: !38)
!53 = !DILocalVariable(name: "two", arg: 3, scope: !30, file: !1, line: 14, type: !40)
!54 = !DILocalVariable(name: "flag", arg: 4, scope: !30, file: !1, line: 14, type: !44)
!55 = !DILocalVariable(name: "ref", arg: 5, scope: !30, file: !1, line: 14, type: !45)
!56 = !DILocalVariable(arg: 6, scope: !30, file: !1, line: 14, type: !12)
!57 = !DILocalVariable(name: "node", arg: 7, scope: !30, file: !1, line: 14, type: !46)
!58 = !DILocation(line: 14, column: 40, scope: !30)
!59 = !DILocation(line: 14, column: 51, scope: !30)
!60 = !DILocation(line: 14, column: 62, scope: !30)
!61 = !DILocation(line: 0, scope: !30)
!62 = !DILocation(line: 14, column: 130, scope: !63)
!63 = distinct !DILexicalBlock(scope: !30, file: !1, line: 14, column: 130)
!64 = !DILocation(line: 14, column: 149, scope: !63)
!65 = !{!66, !27, i64 0}
!66 = !{!"_ZTS3Two", !27, i64 0, !67, i64 4}
!67 = !{!"float", !28, i64 0}
!68 = !DILocation(line: 14, column: 153, scope: !63)
!69 = !{!27, !27, i64 0}
!70 = !DILocation(line: 14, column: 151, scope: !63)
!71 = !DILocation(line: 14, column: 145, scope: !63)
!72 = !DILocation(line: 14, column: 141, scope: !63)
!73 = !{!74, !75, i64 0}
!74 = !{!"_ZTS3One", !75, i64 0}
!75 = !{!"p1 float", !76, i64 0}
!76 = !{!"any pointer", !28, i64 0}
!77 = !DILocation(line: 14, column: 143, scope: !63)
!78 = !{!67, !67, i64 0}
!79 = !DILocation(line: 14, column: 136, scope: !63)
!80 = !DILocation(line: 14, column: 158, scope: !30)
!81 = distinct !DISubprogram(name: "records", scope: !1, file: !1, line: 15, type: !82, scopeLine: 15, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !115)
!82 = !DISubroutineType(types: !83)
!83 = !{null, !84, !110, !114, !3}
!84 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Mixed", file: !1, line: 7, size: 256, flags: DIFlagTypePassByValue, elements: !85, identifier: "_ZTS5Mixed")
!85 = !{!86, !90, !91, !93, !104, !109}
!86 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !84, baseType: !87, extraData: i32 0)
!87 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Near", file: !1, line: 6, size: 8, flags: DIFlagTypePassByValue, elements: !88, identifier: "_ZTS4Near")
!88 = !{!89}
!89 = !DIDerivedType(tag: DW_TAG_member, name: "c", scope: !87, file: !1, line: 6, baseType: !14, size: 8)
!90 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !84, baseType: !38, extraData: i32 0)
!91 = !DIDerivedType(tag: DW_TAG_member, name: "c", scope: !84, file: !1, line: 7, baseType: !92, size: 16, offset: 16)
!92 = !DIBasicType(name: "short", size: 16, encoding: DW_ATE_signed)
!93 = !DIDerivedType(tag: DW_TAG_member, scope: !84, file: !1, line: 7, baseType: !94, size: 32, offset: 32)
!94 = distinct !DICompositeType(tag: DW_TAG_union_type, scope: !84, file: !1, line: 7, size: 32, flags: DIFlagExportSymbols | DIFlagTypePassByValue, elements: !95, identifier: "_ZTSN5MixedUt_E")
!95 = !{!96, !97, !102}
!96 = !DIDerivedType(tag: DW_TAG_member, name: "f", scope: !94, file: !1, line: 7, baseType: !37, size: 32)
!97 = !DIDerivedType(tag: DW_TAG_member, scope: !94, file: !1, line: 7, baseType: !98, size: 32)
!98 = distinct !DICompositeType(tag: DW_TAG_structure_type, scope: !94, file: !1, line: 7, size: 32, flags: DIFlagExportSymbols | DIFlagTypePassByValue, elements: !99, identifier: "_ZTSN5MixedUt_Ut_E")
!99 = !{!100, !101}
!100 = !DIDerivedType(tag: DW_TAG_member, name: "x", scope: !98, file: !1, line: 7, baseType: !92, size: 5, flags: DIFlagBitField, extraData: i64 0)
!101 = !DIDerivedType(tag: DW_TAG_member, name: "y", scope: !98, file: !1, line: 7, baseType: !92, size: 16, offset: 16)
!102 = !DIDerivedType(tag: DW_TAG_member, name: "top", scope: !94, file: !1, line: 7, baseType: !103, size: 4, flags: DIFlagBitField, extraData: i64 0)
!103 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!104 = !DIDerivedType(tag: DW_TAG_member, name: "grid", scope: !84, file: !1, line: 7, baseType: !105, size: 192, offset: 64)
!105 = !DICompositeType(tag: DW_TAG_array_type, baseType: !12, size: 192, elements: !106)
!106 = !{!107, !108}
!107 = !DISubrange(count: 2)
!108 = !DISubrange(count: 3)
!109 = !DIDerivedType(tag: DW_TAG_member, name: "s", scope: !84, file: !1, line: 7, baseType: !12, flags: DIFlagStaticMember)
!110 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Tight", file: !1, line: 8, size: 64, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !111, identifier: "_ZTS5Tight")
!111 = !{!112, !113}
!112 = !DIDerivedType(tag: DW_TAG_member, name: "tail", scope: !110, file: !1, line: 8, baseType: !9, size: 64)
!113 = !DIDerivedType(tag: DW_TAG_member, name: "after", scope: !110, file: !1, line: 8, baseType: !14, size: 8, offset: 40)
!114 = !DICompositeType(tag: DW_TAG_structure_type, name: "Built", file: !1, line: 9, size: 64, flags: DIFlagFwdDecl | DIFlagNonTrivial, identifier: "_ZTS5Built")
!115 = !{!116, !117, !118, !119}
!116 = !DILocalVariable(name: "mixed", arg: 1, scope: !81, file: !1, line: 15, type: !84)
!117 = !DILocalVariable(name: "tight", arg: 2, scope: !81, file: !1, line: 15, type: !110)
!118 = !DILocalVariable(name: "built", arg: 3, scope: !81, file: !1, line: 15, type: !114)
!119 = !DILocalVariable(name: "sign", arg: 4, scope: !81, file: !1, line: 15, type: !3)
!120 = !DILocation(line: 15, column: 42, scope: !81)
!121 = !DILocation(line: 15, column: 55, scope: !81)
!122 = !DILocation(line: 15, column: 68, scope: !81)
!123 = !DILocation(line: 0, scope: !81)
!124 = !DILocation(line: 15, column: 87, scope: !81)
!125 = distinct !DISubprogram(name: "others", scope: !1, file: !1, line: 16, type: !126, scopeLine: 16, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !144)
!126 = !DISubroutineType(types: !127)
!127 = !{null, !128, !131, !132, !133, !134, !137}
!128 = !DIDerivedType(tag: DW_TAG_typedef, name: "float3", file: !1, line: 12, baseType: !129)
!129 = !DICompositeType(tag: DW_TAG_array_type, baseType: !37, size: 128, flags: DIFlagVector, elements: !130)
!130 = !{!108}
!131 = !DIBasicType(name: "complex", size: 64, encoding: DW_ATE_complex_float)
!132 = !DIDerivedType(tag: DW_TAG_ptr_to_member_type, baseType: !12, size: 64, extraData: !40)
!133 = !DIBasicType(tag: DW_TAG_unspecified_type, name: "decltype(nullptr)")
!134 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !135, size: 64)
!135 = !DISubroutineType(types: !136)
!136 = !{null, !12}
!137 = !DIDerivedType(tag: DW_TAG_typedef, name: "Plain", file: !1, line: 11, baseType: !138)
!138 = distinct !DICompositeType(tag: DW_TAG_structure_type, file: !1, line: 11, size: 256, flags: DIFlagTypePassByValue, elements: !139, identifier: "_ZTS5Plain")
!139 = !{!140, !142}
!140 = !DIDerivedType(tag: DW_TAG_member, name: "h", scope: !138, file: !1, line: 11, baseType: !141, size: 16)
!141 = !DIBasicType(name: "_Float16", size: 16, encoding: DW_ATE_float)
!142 = !DIDerivedType(tag: DW_TAG_member, name: "wide", scope: !138, file: !1, line: 11, baseType: !143, size: 128, offset: 128)
!143 = !DIBasicType(name: "__int128", size: 128, encoding: DW_ATE_signed)
!144 = !{!145, !146, !147, !148, !149, !150}
!145 = !DILocalVariable(name: "v", arg: 1, scope: !125, file: !1, line: 16, type: !128)
!146 = !DILocalVariable(name: "z", arg: 2, scope: !125, file: !1, line: 16, type: !131)
!147 = !DILocalVariable(name: "member", arg: 3, scope: !125, file: !1, line: 16, type: !132)
!148 = !DILocalVariable(name: "none", arg: 4, scope: !125, file: !1, line: 16, type: !133)
!149 = !DILocalVariable(name: "function", arg: 5, scope: !125, file: !1, line: 16, type: !134)
!150 = !DILocalVariable(name: "plain", arg: 6, scope: !125, file: !1, line: 16, type: !137)
!151 = !DILocation(line: 0, scope: !125)
!152 = !DILocation(line: 16, column: 60, scope: !125)
!153 = !DILocation(line: 16, column: 134, scope: !125)
!154 = !DILocation(line: 16, column: 142, scope: !125)
!155 = distinct !DISubprogram(name: "assigned", scope: !1, file: !1, line: 17, type: !156, scopeLine: 17, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !159)
!156 = !DISubroutineType(types: !157)
!157 = !{null, !12, !12, !158}
!158 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !12, size: 64)
!159 = !{!160, !161, !162}
!160 = !DILocalVariable(name: "a", arg: 1, scope: !155, file: !1, line: 17, type: !12)
!161 = !DILocalVariable(name: "b", arg: 2, scope: !155, file: !1, line: 17, type: !12)
!162 = !DILocalVariable(name: "out", arg: 3, scope: !155, file: !1, line: 17, type: !158)
!163 = !DILocation(line: 0, scope: !155)
!164 = !DILocation(line: 17, column: 75, scope: !155)
!165 = !DILocation(line: 17, column: 80, scope: !155)
!166 = distinct !DISubprogram(name: "run<(lambda at src/kinds.cu:19:39), int, char>", linkageName: "_Z3runIZ4hostiPfEUlvE_JicEEvT_DpT0_", scope: !1, file: !1, line: 18, type: !167, scopeLine: 18, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, templateParams: !177, retainedNodes: !173)
!167 = !DISubroutineType(types: !168)
!168 = !{null, !169, !12, !14}
!169 = distinct !DICompositeType(tag: DW_TAG_class_type, file: !1, line: 19, size: 128, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !170)
!170 = !{!171, !172}
!171 = !DIDerivedType(tag: DW_TAG_member, name: "q", scope: !169, file: !1, line: 19, baseType: !36, size: 64)
!172 = !DIDerivedType(tag: DW_TAG_member, name: "z", scope: !169, file: !1, line: 19, baseType: !12, size: 32, offset: 64)
!173 = !{!174, !175, !176}
!174 = !DILocalVariable(name: "f", arg: 1, scope: !166, file: !1, line: 18, type: !169)
!175 = !DILocalVariable(name: "a", arg: 2, scope: !166, file: !1, line: 18, type: !12)
!176 = !DILocalVariable(name: "a", arg: 3, scope: !166, file: !1, line: 18, type: !14)
!177 = !{!178, !179}
!178 = !DITemplateTypeParameter(name: "F", type: !169)
!179 = !DITemplateValueParameter(tag: DW_TAG_GNU_template_parameter_pack, name: "A", value: !180)
!180 = !{!181, !182}
!181 = !DITemplateTypeParameter(type: !12)
!182 = !DITemplateTypeParameter(type: !14)
!183 = !DILocation(line: 18, column: 54, scope: !166)
!184 = !DILocation(line: 0, scope: !166)
!185 = !DILocalVariable(name: "this", arg: 1, scope: !186, type: !193, flags: DIFlagArtificial | DIFlagObjectPointer)
!186 = distinct !DISubprogram(name: "operator()", linkageName: "_ZZ4hostiPfENKUlvE_clEv", scope: !169, file: !1, line: 19, type: !187, scopeLine: 19, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !191, retainedNodes: !192)
!187 = !DISubroutineType(types: !188)
!188 = !{null, !189}
!189 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !190, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!190 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !169)
!191 = !DISubprogram(name: "operator()", scope: !169, file: !1, line: 19, type: !187, scopeLine: 19, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagOptimized)
!192 = !{!185}
!193 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !190, size: 64)
!194 = !DILocation(line: 0, scope: !186, inlinedAt: !195)
!195 = distinct !DILocation(line: 18, column: 67, scope: !166)
!196 = !DILocation(line: 19, column: 63, scope: !186, inlinedAt: !195)
!197 = !{!198, !27, i64 8}
!198 = !{!"_ZTSZ4hostiPfEUlvE_", !75, i64 0, !27, i64 8}
!199 = !DILocation(line: 19, column: 59, scope: !186, inlinedAt: !195)
!200 = !{!198, !75, i64 0}
!201 = !DILocation(line: 19, column: 61, scope: !186, inlinedAt: !195)
!202 = !DILocation(line: 18, column: 72, scope: !166)
