; ModuleID = 'rust_k.92b3dc022996ff52-cgu.0'
source_filename = "rust_k.92b3dc022996ff52-cgu.0"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

; rust_k::mangled
; Function Attrs: nounwind
define amdgpu_kernel void @_RNvCscATrX6181B6_6rust_k7mangled(ptr %_p) unnamed_addr #0 !dbg !6 {
start:
  %0 = alloca [8 x i8], align 8, addrspace(5)
  %_p.dbg.spill = addrspacecast ptr addrspace(5) %0 to ptr
  store ptr %_p, ptr %_p.dbg.spill, align 8
    #dbg_declare(ptr %_p.dbg.spill, !14, !DIExpression(), !16)
  ret void, !dbg !17
}

; Function Attrs: nounwind
define amdgpu_kernel void @aggregates(i8 zeroext %_c, ptr align 8 %_p, ptr align 16 %_a, i32 %_q.0, float %_q.1, ptr align 4 %_s.0, i64 %_s.1) unnamed_addr #0 !dbg !18 {
start:
  %0 = alloca [0 x i8], align 1, addrspace(5)
  %_z.dbg.spill = addrspacecast ptr addrspace(5) %0 to ptr
  %1 = alloca [0 x i8], align 1, addrspace(5)
  %_6.dbg.spill = addrspacecast ptr addrspace(5) %1 to ptr
  %2 = alloca [16 x i8], align 8, addrspace(5)
  %_s.dbg.spill = addrspacecast ptr addrspace(5) %2 to ptr
  %3 = alloca [8 x i8], align 4, addrspace(5)
  %_q.dbg.spill = addrspacecast ptr addrspace(5) %3 to ptr
  %4 = alloca [1 x i8], align 1, addrspace(5)
  %_c.dbg.spill = addrspacecast ptr addrspace(5) %4 to ptr
  store i8 %_c, ptr %_c.dbg.spill, align 1
    #dbg_declare(ptr %_c.dbg.spill, !51, !DIExpression(), !58)
    #dbg_declare(ptr %_p, !52, !DIExpression(), !59)
    #dbg_declare(ptr %_a, !53, !DIExpression(), !60)
  store i32 %_q.0, ptr %_q.dbg.spill, align 4
  %5 = getelementptr inbounds i8, ptr %_q.dbg.spill, i64 4
  store float %_q.1, ptr %5, align 4
    #dbg_declare(ptr %_q.dbg.spill, !54, !DIExpression(), !61)
  store ptr %_s.0, ptr %_s.dbg.spill, align 8
  %6 = getelementptr inbounds i8, ptr %_s.dbg.spill, i64 8
  store i64 %_s.1, ptr %6, align 8
    #dbg_declare(ptr %_s.dbg.spill, !55, !DIExpression(), !62)
    #dbg_declare(ptr %_6.dbg.spill, !57, !DIExpression(), !63)
    #dbg_declare(ptr %_z.dbg.spill, !56, !DIExpression(), !63)
  ret void, !dbg !64
}

; Function Attrs: nounwind
define amdgpu_kernel void @plain(i32 %_n, float %_a, i1 zeroext %_b, ptr %_p, i128 %_w) unnamed_addr #0 !dbg !65 {
start:
  %0 = alloca [16 x i8], align 8, addrspace(5)
  %_w.dbg.spill = addrspacecast ptr addrspace(5) %0 to ptr
  %1 = alloca [8 x i8], align 8, addrspace(5)
  %_p.dbg.spill = addrspacecast ptr addrspace(5) %1 to ptr
  %2 = alloca [1 x i8], align 1, addrspace(5)
  %_b.dbg.spill = addrspacecast ptr addrspace(5) %2 to ptr
  %3 = alloca [4 x i8], align 4, addrspace(5)
  %_a.dbg.spill = addrspacecast ptr addrspace(5) %3 to ptr
  %4 = alloca [4 x i8], align 4, addrspace(5)
  %_n.dbg.spill = addrspacecast ptr addrspace(5) %4 to ptr
  store i32 %_n, ptr %_n.dbg.spill, align 4
    #dbg_declare(ptr %_n.dbg.spill, !72, !DIExpression(), !77)
  store float %_a, ptr %_a.dbg.spill, align 4
    #dbg_declare(ptr %_a.dbg.spill, !73, !DIExpression(), !78)
  %5 = zext i1 %_b to i8
  store i8 %5, ptr %_b.dbg.spill, align 1
    #dbg_declare(ptr %_b.dbg.spill, !74, !DIExpression(), !79)
  store ptr %_p, ptr %_p.dbg.spill, align 8
    #dbg_declare(ptr %_p.dbg.spill, !75, !DIExpression(), !80)
  store i128 %_w, ptr %_w.dbg.spill, align 8
    #dbg_declare(ptr %_w.dbg.spill, !76, !DIExpression(), !81)
  ret void, !dbg !82
}

attributes #0 = { nounwind "target-cpu"="gfx90a" }

!llvm.module.flags = !{!0, !1, !2}
!llvm.ident = !{!3}
!llvm.dbg.cu = !{!4}

!0 = !{i32 8, !"PIC Level", i32 2}
!1 = !{i32 7, !"Dwarf Version", i32 4}
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !{!"rustc version 1.95.0 (59807616e 2026-04-14)"}
!4 = distinct !DICompileUnit(language: DW_LANG_Rust, file: !5, producer: "clang LLVM (rustc version 1.95.0 (59807616e 2026-04-14))", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!5 = !DIFile(filename: "../producers/src/rust_k.rs/@/rust_k.92b3dc022996ff52-cgu.0", directory: ".")
!6 = distinct !DISubprogram(name: "mangled", linkageName: "_RNvCscATrX6181B6_6rust_k7mangled", scope: !8, file: !7, line: 17, type: !9, scopeLine: 17, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !4, templateParams: !15, retainedNodes: !13)
!7 = !DIFile(filename: "../producers/src/rust_k.rs", directory: ".", checksumkind: CSK_MD5, checksum: "1e15bd1952ce5dc14aa9f3d41fb5ec13")
!8 = !DINamespace(name: "rust_k", scope: null)
!9 = !DISubroutineType(types: !10)
!10 = !{null, !11}
!11 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "*mut u8", baseType: !12, size: 64, align: 64, dwarfAddressSpace: 0)
!12 = !DIBasicType(name: "u8", size: 8, encoding: DW_ATE_unsigned)
!13 = !{!14}
!14 = !DILocalVariable(name: "_p", arg: 1, scope: !6, file: !7, line: 17, type: !11)
!15 = !{}
!16 = !DILocation(line: 17, column: 36, scope: !6)
!17 = !DILocation(line: 17, column: 51, scope: !6)
!18 = distinct !DISubprogram(name: "aggregates", scope: !8, file: !7, line: 16, type: !19, scopeLine: 16, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !4, templateParams: !15, retainedNodes: !50)
!19 = !DISubroutineType(types: !20)
!20 = !{null, !12, !21, !32, !37, !43, !49}
!21 = !DICompositeType(tag: DW_TAG_structure_type, name: "Params", scope: !8, file: !22, size: 256, align: 64, flags: DIFlagPublic, elements: !23, templateParams: !15, identifier: "df203c10777af92f2c38f243dd70fe28")
!22 = !DIFile(filename: "<unknown>", directory: "")
!23 = !{!24, !25, !27}
!24 = !DIDerivedType(tag: DW_TAG_member, name: "tag", scope: !21, file: !22, baseType: !12, size: 8, align: 8, flags: DIFlagPrivate)
!25 = !DIDerivedType(tag: DW_TAG_member, name: "scale", scope: !21, file: !22, baseType: !26, size: 64, align: 64, offset: 64, flags: DIFlagPrivate)
!26 = !DIBasicType(name: "f64", size: 64, encoding: DW_ATE_float)
!27 = !DIDerivedType(tag: DW_TAG_member, name: "n", scope: !21, file: !22, baseType: !28, size: 96, align: 32, offset: 128, flags: DIFlagPrivate)
!28 = !DICompositeType(tag: DW_TAG_array_type, baseType: !29, size: 96, align: 32, elements: !30)
!29 = !DIBasicType(name: "i32", size: 32, encoding: DW_ATE_signed)
!30 = !{!31}
!31 = !DISubrange(count: 3, lowerBound: 0)
!32 = !DICompositeType(tag: DW_TAG_structure_type, name: "Al", scope: !8, file: !22, size: 128, align: 128, flags: DIFlagPublic, elements: !33, templateParams: !15, identifier: "3d9c303a8d40047bdba053d1091a609")
!33 = !{!34, !36}
!34 = !DIDerivedType(tag: DW_TAG_member, name: "a", scope: !32, file: !22, baseType: !35, size: 64, align: 64, flags: DIFlagPrivate)
!35 = !DIBasicType(name: "u64", size: 64, encoding: DW_ATE_unsigned)
!36 = !DIDerivedType(tag: DW_TAG_member, name: "b", scope: !32, file: !22, baseType: !35, size: 64, align: 64, offset: 64, flags: DIFlagPrivate)
!37 = !DICompositeType(tag: DW_TAG_structure_type, name: "Pair", scope: !8, file: !22, size: 64, align: 32, flags: DIFlagPublic, elements: !38, templateParams: !15, identifier: "64efcf29022dbafa4cca4769d48d9cdc")
!38 = !{!39, !41}
!39 = !DIDerivedType(tag: DW_TAG_member, name: "a", scope: !37, file: !22, baseType: !40, size: 32, align: 32, flags: DIFlagPrivate)
!40 = !DIBasicType(name: "u32", size: 32, encoding: DW_ATE_unsigned)
!41 = !DIDerivedType(tag: DW_TAG_member, name: "b", scope: !37, file: !22, baseType: !42, size: 32, align: 32, offset: 32, flags: DIFlagPrivate)
!42 = !DIBasicType(name: "f32", size: 32, encoding: DW_ATE_float)
!43 = !DICompositeType(tag: DW_TAG_structure_type, name: "&[f32]", file: !22, size: 128, align: 64, elements: !44, templateParams: !15, identifier: "e7193ce1890c77a4ff44c72207b247fe")
!44 = !{!45, !47}
!45 = !DIDerivedType(tag: DW_TAG_member, name: "data_ptr", scope: !43, file: !22, baseType: !46, size: 64, align: 64)
!46 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !42, size: 64, align: 64, dwarfAddressSpace: 0)
!47 = !DIDerivedType(tag: DW_TAG_member, name: "length", scope: !43, file: !22, baseType: !48, size: 64, align: 64, offset: 64)
!48 = !DIBasicType(name: "usize", size: 64, encoding: DW_ATE_unsigned)
!49 = !DIBasicType(name: "()", encoding: DW_ATE_unsigned)
!50 = !{!51, !52, !53, !54, !55, !56, !57}
!51 = !DILocalVariable(name: "_c", arg: 1, scope: !18, file: !7, line: 16, type: !12)
!52 = !DILocalVariable(name: "_p", arg: 2, scope: !18, file: !7, line: 16, type: !21)
!53 = !DILocalVariable(name: "_a", arg: 3, scope: !18, file: !7, line: 16, type: !32)
!54 = !DILocalVariable(name: "_q", arg: 4, scope: !18, file: !7, line: 16, type: !37)
!55 = !DILocalVariable(name: "_s", arg: 5, scope: !18, file: !7, line: 16, type: !43)
!56 = !DILocalVariable(name: "_z", scope: !18, file: !7, line: 16, type: !49, align: 8)
!57 = !DILocalVariable(arg: 6, scope: !18, file: !7, line: 16, type: !49)
!58 = !DILocation(line: 16, column: 52, scope: !18)
!59 = !DILocation(line: 16, column: 60, scope: !18)
!60 = !DILocation(line: 16, column: 72, scope: !18)
!61 = !DILocation(line: 16, column: 80, scope: !18)
!62 = !DILocation(line: 16, column: 90, scope: !18)
!63 = !DILocation(line: 16, column: 102, scope: !18)
!64 = !DILocation(line: 16, column: 112, scope: !18)
!65 = distinct !DISubprogram(name: "plain", scope: !8, file: !7, line: 15, type: !66, scopeLine: 15, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !4, templateParams: !15, retainedNodes: !71)
!66 = !DISubroutineType(types: !67)
!67 = !{null, !40, !42, !68, !69, !70}
!68 = !DIBasicType(name: "bool", size: 8, encoding: DW_ATE_boolean)
!69 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "*mut f32", baseType: !42, size: 64, align: 64, dwarfAddressSpace: 0)
!70 = !DIBasicType(name: "u128", size: 128, encoding: DW_ATE_unsigned)
!71 = !{!72, !73, !74, !75, !76}
!72 = !DILocalVariable(name: "_n", arg: 1, scope: !65, file: !7, line: 15, type: !40)
!73 = !DILocalVariable(name: "_a", arg: 2, scope: !65, file: !7, line: 15, type: !42)
!74 = !DILocalVariable(name: "_b", arg: 3, scope: !65, file: !7, line: 15, type: !68)
!75 = !DILocalVariable(name: "_p", arg: 4, scope: !65, file: !7, line: 15, type: !69)
!76 = !DILocalVariable(name: "_w", arg: 5, scope: !65, file: !7, line: 15, type: !70)
!77 = !DILocation(line: 15, column: 47, scope: !65)
!78 = !DILocation(line: 15, column: 56, scope: !65)
!79 = !DILocation(line: 15, column: 65, scope: !65)
!80 = !DILocation(line: 15, column: 75, scope: !65)
!81 = !DILocation(line: 15, column: 89, scope: !65)
!82 = !DILocation(line: 15, column: 101, scope: !65)
