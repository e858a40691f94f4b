; ModuleID = 'rust_k.92b3dc022996ff52-cgu.0'
source_filename = "rust_k.92b3dc022996ff52-cgu.0"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define ptx_kernel void @aggregates(i8 noundef %_c, [4 x i64] %0, { i128 } %1, [2 x i32] %2, [2 x i64] %3) unnamed_addr #0 !dbg !6 {
start:
    #dbg_value(i64 poison, !44, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !50)
    #dbg_value(i64 poison, !44, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !50)
    #dbg_value(i64 poison, !44, !DIExpression(DW_OP_LLVM_fragment, 128, 64), !50)
    #dbg_value(i64 poison, !44, !DIExpression(DW_OP_LLVM_fragment, 192, 64), !50)
    #dbg_value(i128 poison, !45, !DIExpression(), !50)
    #dbg_value(!DIArgList(i32 poison, i32 poison), !46, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_convert, 32, DW_ATE_unsigned, DW_OP_LLVM_convert, 64, DW_ATE_unsigned, DW_OP_constu, 32, DW_OP_shl, DW_OP_LLVM_arg, 1, DW_OP_LLVM_convert, 32, DW_ATE_unsigned, DW_OP_LLVM_convert, 64, DW_ATE_unsigned, DW_OP_or, DW_OP_stack_value), !50)
    #dbg_value(i64 poison, !47, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !50)
    #dbg_value(i64 poison, !47, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !50)
    #dbg_value(i8 %_c, !43, !DIExpression(), !50)
    #dbg_declare(ptr poison, !49, !DIExpression(), !51)
    #dbg_declare(ptr poison, !48, !DIExpression(), !51)
  ret void, !dbg !52
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define ptx_kernel void @plain(i32 noundef %_n, float noundef %_a, i1 noundef zeroext %_b, ptr noundef readnone captures(none) %_p, i128 noundef %_w) unnamed_addr #0 !dbg !53 {
start:
    #dbg_value(i32 %_n, !60, !DIExpression(), !65)
    #dbg_value(float %_a, !61, !DIExpression(), !65)
    #dbg_value(i1 %_b, !62, !DIExpression(DW_OP_LLVM_convert, 1, DW_ATE_unsigned, DW_OP_LLVM_convert, 8, DW_ATE_unsigned, DW_OP_stack_value), !65)
    #dbg_value(ptr %_p, !63, !DIExpression(), !65)
    #dbg_value(i128 %_w, !64, !DIExpression(), !65)
  ret void, !dbg !66
}

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) "target-cpu"="sm_30" }

!llvm.module.flags = !{!0, !1, !2}
!llvm.ident = !{!3}
!llvm.dbg.cu = !{!4}

!0 = !{i32 8, !"PIC Level", i32 2}
!1 = !{i32 7, !"Dwarf Version", i32 4}
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !{!"rustc version 1.95.0 (59807616e 2026-04-14)"}
!4 = distinct !DICompileUnit(language: DW_LANG_Rust, file: !5, producer: "clang LLVM (rustc version 1.95.0 (59807616e 2026-04-14))", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!5 = !DIFile(filename: "../producers/src/rust_k.rs/@/rust_k.92b3dc022996ff52-cgu.0", directory: ".")
!6 = distinct !DISubprogram(name: "aggregates", scope: !8, file: !7, line: 16, type: !9, scopeLine: 16, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !4, templateParams: !23, retainedNodes: !42)
!7 = !DIFile(filename: "../producers/src/rust_k.rs", directory: ".", checksumkind: CSK_MD5, checksum: "1e15bd1952ce5dc14aa9f3d41fb5ec13")
!8 = !DINamespace(name: "rust_k", scope: null)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11, !12, !24, !29, !35, !41}
!11 = !DIBasicType(name: "u8", size: 8, encoding: DW_ATE_unsigned)
!12 = !DICompositeType(tag: DW_TAG_structure_type, name: "Params", scope: !8, file: !13, size: 256, align: 64, flags: DIFlagPublic, elements: !14, templateParams: !23, identifier: "df203c10777af92f2c38f243dd70fe28")
!13 = !DIFile(filename: "<unknown>", directory: "")
!14 = !{!15, !16, !18}
!15 = !DIDerivedType(tag: DW_TAG_member, name: "tag", scope: !12, file: !13, baseType: !11, size: 8, align: 8, flags: DIFlagPrivate)
!16 = !DIDerivedType(tag: DW_TAG_member, name: "scale", scope: !12, file: !13, baseType: !17, size: 64, align: 64, offset: 64, flags: DIFlagPrivate)
!17 = !DIBasicType(name: "f64", size: 64, encoding: DW_ATE_float)
!18 = !DIDerivedType(tag: DW_TAG_member, name: "n", scope: !12, file: !13, baseType: !19, size: 96, align: 32, offset: 128, flags: DIFlagPrivate)
!19 = !DICompositeType(tag: DW_TAG_array_type, baseType: !20, size: 96, align: 32, elements: !21)
!20 = !DIBasicType(name: "i32", size: 32, encoding: DW_ATE_signed)
!21 = !{!22}
!22 = !DISubrange(count: 3, lowerBound: 0)
!23 = !{}
!24 = !DICompositeType(tag: DW_TAG_structure_type, name: "Al", scope: !8, file: !13, size: 128, align: 128, flags: DIFlagPublic, elements: !25, templateParams: !23, identifier: "3d9c303a8d40047bdba053d1091a609")
!25 = !{!26, !28}
!26 = !DIDerivedType(tag: DW_TAG_member, name: "a", scope: !24, file: !13, baseType: !27, size: 64, align: 64, flags: DIFlagPrivate)
!27 = !DIBasicType(name: "u64", size: 64, encoding: DW_ATE_unsigned)
!28 = !DIDerivedType(tag: DW_TAG_member, name: "b", scope: !24, file: !13, baseType: !27, size: 64, align: 64, offset: 64, flags: DIFlagPrivate)
!29 = !DICompositeType(tag: DW_TAG_structure_type, name: "Pair", scope: !8, file: !13, size: 64, align: 32, flags: DIFlagPublic, elements: !30, templateParams: !23, identifier: "64efcf29022dbafa4cca4769d48d9cdc")
!30 = !{!31, !33}
!31 = !DIDerivedType(tag: DW_TAG_member, name: "a", scope: !29, file: !13, baseType: !32, size: 32, align: 32, flags: DIFlagPrivate)
!32 = !DIBasicType(name: "u32", size: 32, encoding: DW_ATE_unsigned)
!33 = !DIDerivedType(tag: DW_TAG_member, name: "b", scope: !29, file: !13, baseType: !34, size: 32, align: 32, offset: 32, flags: DIFlagPrivate)
!34 = !DIBasicType(name: "f32", size: 32, encoding: DW_ATE_float)
!35 = !DICompositeType(tag: DW_TAG_structure_type, name: "&[f32]", file: !13, size: 128, align: 64, elements: !36, templateParams: !23, identifier: "e7193ce1890c77a4ff44c72207b247fe")
!36 = !{!37, !39}
!37 = !DIDerivedType(tag: DW_TAG_member, name: "data_ptr", scope: !35, file: !13, baseType: !38, size: 64, align: 64)
!38 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !34, size: 64, align: 64, dwarfAddressSpace: 0)
!39 = !DIDerivedType(tag: DW_TAG_member, name: "length", scope: !35, file: !13, baseType: !40, size: 64, align: 64, offset: 64)
!40 = !DIBasicType(name: "usize", size: 64, encoding: DW_ATE_unsigned)
!41 = !DIBasicType(name: "()", encoding: DW_ATE_unsigned)
!42 = !{!43, !44, !45, !46, !47, !48, !49}
!43 = !DILocalVariable(name: "_c", arg: 1, scope: !6, file: !7, line: 16, type: !11)
!44 = !DILocalVariable(name: "_p", arg: 2, scope: !6, file: !7, line: 16, type: !12)
!45 = !DILocalVariable(name: "_a", arg: 3, scope: !6, file: !7, line: 16, type: !24)
!46 = !DILocalVariable(name: "_q", arg: 4, scope: !6, file: !7, line: 16, type: !29)
!47 = !DILocalVariable(name: "_s", arg: 5, scope: !6, file: !7, line: 16, type: !35)
!48 = !DILocalVariable(name: "_z", scope: !6, file: !7, line: 16, type: !41, align: 8)
!49 = !DILocalVariable(arg: 6, scope: !6, file: !7, line: 16, type: !41)
!50 = !DILocation(line: 0, scope: !6)
!51 = !DILocation(line: 16, column: 102, scope: !6)
!52 = !DILocation(line: 16, column: 112, scope: !6)
!53 = distinct !DISubprogram(name: "plain", scope: !8, file: !7, line: 15, type: !54, scopeLine: 15, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !4, templateParams: !23, retainedNodes: !59)
!54 = !DISubroutineType(types: !55)
!55 = !{null, !32, !34, !56, !57, !58}
!56 = !DIBasicType(name: "bool", size: 8, encoding: DW_ATE_boolean)
!57 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "*mut f32", baseType: !34, size: 64, align: 64, dwarfAddressSpace: 0)
!58 = !DIBasicType(name: "u128", size: 128, encoding: DW_ATE_unsigned)
!59 = !{!60, !61, !62, !63, !64}
!60 = !DILocalVariable(name: "_n", arg: 1, scope: !53, file: !7, line: 15, type: !32)
!61 = !DILocalVariable(name: "_a", arg: 2, scope: !53, file: !7, line: 15, type: !34)
!62 = !DILocalVariable(name: "_b", arg: 3, scope: !53, file: !7, line: 15, type: !56)
!63 = !DILocalVariable(name: "_p", arg: 4, scope: !53, file: !7, line: 15, type: !57)
!64 = !DILocalVariable(name: "_w", arg: 5, scope: !53, file: !7, line: 15, type: !58)
!65 = !DILocation(line: 0, scope: !53)
!66 = !DILocation(line: 15, column: 101, scope: !53)
