; ModuleID = 'enums.27969d1237b2b65-cgu.0'
source_filename = "enums.27969d1237b2b65-cgu.0"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nonlazybind uwtable
define void @k(i64 %0, ptr align 8 %grown, ptr align 4 %niche, i128 %wide) unnamed_addr #0 !dbg !16 {
start:
  %wide.dbg.spill = alloca [16 x i8], align 16
  %niche.dbg.spill = alloca [8 x i8], align 8
  %1 = alloca [8 x i8], align 8
  %swapped = alloca [8 x i8], align 4
  store i64 %0, ptr %1, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %swapped, ptr align 8 %1, i64 8, i1 false)
    #dbg_declare(ptr %swapped, !81, !DIExpression(), !85)
    #dbg_declare(ptr %grown, !82, !DIExpression(), !86)
  store ptr %niche, ptr %niche.dbg.spill, align 8
    #dbg_declare(ptr %niche.dbg.spill, !83, !DIExpression(), !87)
  store i128 %wide, ptr %wide.dbg.spill, align 16
    #dbg_declare(ptr %wide.dbg.spill, !84, !DIExpression(), !88)
  ret void, !dbg !89
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #1

attributes #0 = { nonlazybind uwtable "probe-stack"="inline-asm" "target-cpu"="x86-64" }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }

!llvm.module.flags = !{!0, !1, !2, !3}
!llvm.ident = !{!4}
!llvm.dbg.cu = !{!5}

!0 = !{i32 8, !"PIC Level", i32 2}
!1 = !{i32 2, !"RtLibUseGOT", i32 1}
!2 = !{i32 7, !"Dwarf Version", i32 4}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{!"rustc version 1.95.0 (59807616e 2026-04-14)"}
!5 = distinct !DICompileUnit(language: DW_LANG_Rust, file: !6, producer: "clang LLVM (rustc version 1.95.0 (59807616e 2026-04-14))", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, enums: !7, splitDebugInlining: false, nameTableKind: None)
!6 = !DIFile(filename: "src/enums.rs/@/enums.27969d1237b2b65-cgu.0", directory: ".")
!7 = !{!8}
!8 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "Wide", scope: !10, file: !9, baseType: !12, size: 128, align: 128, flags: DIFlagEnumClass, elements: !13)
!9 = !DIFile(filename: "<unknown>", directory: "")
!10 = !DINamespace(name: "types", scope: !11)
!11 = !DINamespace(name: "enums", scope: null)
!12 = !DIBasicType(name: "u128", size: 128, encoding: DW_ATE_unsigned)
!13 = !{!14, !15}
!14 = !DIEnumerator(name: "Zero", value: 0, isUnsigned: true)
!15 = !DIEnumerator(name: "Last", value: 340282366920938463463374607431768211455, isUnsigned: true)
!16 = distinct !DISubprogram(name: "k", scope: !11, file: !17, line: 23, type: !18, scopeLine: 23, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !5, templateParams: !29, retainedNodes: !80)
!17 = !DIFile(filename: "src/enums.rs", directory: ".", checksumkind: CSK_MD5, checksum: "c827431e160676f231ebd6389fdd7357")
!18 = !DISubroutineType(types: !19)
!19 = !{null, !20, !36, !61, !8}
!20 = !DICompositeType(tag: DW_TAG_structure_type, name: "Swapped", scope: !10, file: !9, size: 64, align: 32, flags: DIFlagPublic, elements: !21, templateParams: !29, identifier: "a1d88c0a2da84571fd015e5866c30bd5")
!21 = !{!22}
!22 = !DICompositeType(tag: DW_TAG_variant_part, scope: !20, file: !9, size: 64, align: 32, elements: !23, templateParams: !29, identifier: "5ecc788b7f5665d9a5c6f6daf4293696", discriminator: !35)
!23 = !{!24, !30}
!24 = !DIDerivedType(tag: DW_TAG_member, name: "Real", scope: !22, file: !9, baseType: !25, size: 64, align: 32, extraData: i32 0)
!25 = !DICompositeType(tag: DW_TAG_structure_type, name: "Real", scope: !20, file: !9, size: 64, align: 32, flags: DIFlagPublic, elements: !26, templateParams: !29, identifier: "228360166e8ec50170f7ec6356d94994")
!26 = !{!27}
!27 = !DIDerivedType(tag: DW_TAG_member, name: "__0", scope: !25, file: !9, baseType: !28, size: 32, align: 32, offset: 32, flags: DIFlagPublic)
!28 = !DIBasicType(name: "f32", size: 32, encoding: DW_ATE_float)
!29 = !{}
!30 = !DIDerivedType(tag: DW_TAG_member, name: "Int", scope: !22, file: !9, baseType: !31, size: 64, align: 32, extraData: i32 1)
!31 = !DICompositeType(tag: DW_TAG_structure_type, name: "Int", scope: !20, file: !9, size: 64, align: 32, flags: DIFlagPublic, elements: !32, templateParams: !29, identifier: "73cf7bbef18167e23c7e0919336c0a27")
!32 = !{!33}
!33 = !DIDerivedType(tag: DW_TAG_member, name: "__0", scope: !31, file: !9, baseType: !34, size: 32, align: 32, offset: 32, flags: DIFlagPublic)
!34 = !DIBasicType(name: "u32", size: 32, encoding: DW_ATE_unsigned)
!35 = !DIDerivedType(tag: DW_TAG_member, scope: !20, file: !9, baseType: !34, size: 32, align: 32, flags: DIFlagArtificial)
!36 = !DICompositeType(tag: DW_TAG_structure_type, name: "Grown", scope: !10, file: !9, size: 320, align: 64, flags: DIFlagPublic, elements: !37, templateParams: !29, identifier: "2559a2f75f185bcdd5dcd568697c9c21")
!37 = !{!38}
!38 = !DICompositeType(tag: DW_TAG_variant_part, scope: !36, file: !9, size: 320, align: 64, elements: !39, templateParams: !29, identifier: "9a300d714728fd1fabb510b1417f96b3", discriminator: !60)
!39 = !{!40, !45, !50, !58}
!40 = !DIDerivedType(tag: DW_TAG_member, name: "A", scope: !38, file: !9, baseType: !41, size: 320, align: 64, extraData: i8 0)
!41 = !DICompositeType(tag: DW_TAG_structure_type, name: "A", scope: !36, file: !9, size: 320, align: 64, flags: DIFlagPublic, elements: !42, templateParams: !29, identifier: "fe12ed29927a91904edc4a9170f01a95")
!42 = !{!43}
!43 = !DIDerivedType(tag: DW_TAG_member, name: "__0", scope: !41, file: !9, baseType: !44, size: 64, align: 64, offset: 64, flags: DIFlagPublic)
!44 = !DIBasicType(name: "i64", size: 64, encoding: DW_ATE_signed)
!45 = !DIDerivedType(tag: DW_TAG_member, name: "B", scope: !38, file: !9, baseType: !46, size: 320, align: 64, extraData: i8 1)
!46 = !DICompositeType(tag: DW_TAG_structure_type, name: "B", scope: !36, file: !9, size: 320, align: 64, flags: DIFlagPublic, elements: !47, templateParams: !29, identifier: "938712866bb0ecb8fbe019a33c5f3d7c")
!47 = !{!48}
!48 = !DIDerivedType(tag: DW_TAG_member, name: "__0", scope: !46, file: !9, baseType: !49, size: 8, align: 8, offset: 8, flags: DIFlagPublic)
!49 = !DIBasicType(name: "u8", size: 8, encoding: DW_ATE_unsigned)
!50 = !DIDerivedType(tag: DW_TAG_member, name: "C", scope: !38, file: !9, baseType: !51, size: 320, align: 64, extraData: i8 2)
!51 = !DICompositeType(tag: DW_TAG_structure_type, name: "C", scope: !36, file: !9, size: 320, align: 64, flags: DIFlagPublic, elements: !52, templateParams: !29, identifier: "def3c16f3f32a3039337e9bef3612ad1")
!52 = !{!53}
!53 = !DIDerivedType(tag: DW_TAG_member, name: "__0", scope: !51, file: !9, baseType: !54, size: 256, align: 64, offset: 64, flags: DIFlagPublic)
!54 = !DICompositeType(tag: DW_TAG_array_type, baseType: !55, size: 256, align: 64, elements: !56)
!55 = !DIBasicType(name: "u64", size: 64, encoding: DW_ATE_unsigned)
!56 = !{!57}
!57 = !DISubrange(count: 4, lowerBound: 0)
!58 = !DIDerivedType(tag: DW_TAG_member, name: "D", scope: !38, file: !9, baseType: !59, size: 320, align: 64, extraData: i8 3)
!59 = !DICompositeType(tag: DW_TAG_structure_type, name: "D", scope: !36, file: !9, size: 320, align: 64, flags: DIFlagPublic, elements: !29, identifier: "419d91ec59136f8047093a85c6c66398")
!60 = !DIDerivedType(tag: DW_TAG_member, scope: !36, file: !9, baseType: !49, size: 8, align: 8, flags: DIFlagArtificial)
!61 = !DICompositeType(tag: DW_TAG_structure_type, name: "Option<&enums::types::Inner>", scope: !62, file: !9, size: 64, align: 64, flags: DIFlagPublic, elements: !64, templateParams: !29, identifier: "576f4a34b1a2456aa591efceb0e774ba")
!62 = !DINamespace(name: "option", scope: !63)
!63 = !DINamespace(name: "core", scope: null)
!64 = !{!65}
!65 = !DICompositeType(tag: DW_TAG_variant_part, scope: !61, file: !9, size: 64, align: 64, elements: !66, templateParams: !29, identifier: "6446ef88a6285b69e0c08148697e725c", discriminator: !79)
!66 = !{!67, !75}
!67 = !DIDerivedType(tag: DW_TAG_member, name: "None", scope: !65, file: !9, baseType: !68, size: 64, align: 64, extraData: i64 0)
!68 = !DICompositeType(tag: DW_TAG_structure_type, name: "None", scope: !61, file: !9, size: 64, align: 64, flags: DIFlagPublic, elements: !29, templateParams: !69, identifier: "33317a310f6651e9b78bb408955d17e9")
!69 = !{!70}
!70 = !DITemplateTypeParameter(name: "T", type: !71)
!71 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "&enums::types::Inner", baseType: !72, size: 64, align: 64, dwarfAddressSpace: 0)
!72 = !DICompositeType(tag: DW_TAG_structure_type, name: "Inner", scope: !10, file: !9, size: 32, align: 32, flags: DIFlagPublic, elements: !73, templateParams: !29, identifier: "e08cd7bfa2f8edf39cba7bfa613b913")
!73 = !{!74}
!74 = !DIDerivedType(tag: DW_TAG_member, name: "__0", scope: !72, file: !9, baseType: !28, size: 32, align: 32, flags: DIFlagPublic)
!75 = !DIDerivedType(tag: DW_TAG_member, name: "Some", scope: !65, file: !9, baseType: !76, size: 64, align: 64)
!76 = !DICompositeType(tag: DW_TAG_structure_type, name: "Some", scope: !61, file: !9, size: 64, align: 64, flags: DIFlagPublic, elements: !77, templateParams: !69, identifier: "1b1b4ac872c63ea9647e5100f62c2358")
!77 = !{!78}
!78 = !DIDerivedType(tag: DW_TAG_member, name: "__0", scope: !76, file: !9, baseType: !71, size: 64, align: 64, flags: DIFlagPublic)
!79 = !DIDerivedType(tag: DW_TAG_member, scope: !61, file: !9, baseType: !55, size: 64, align: 64, flags: DIFlagArtificial)
!80 = !{!81, !82, !83, !84}
!81 = !DILocalVariable(name: "swapped", arg: 1, scope: !16, file: !17, line: 23, type: !20)
!82 = !DILocalVariable(name: "grown", arg: 2, scope: !16, file: !17, line: 23, type: !36)
!83 = !DILocalVariable(name: "niche", arg: 3, scope: !16, file: !17, line: 23, type: !61)
!84 = !DILocalVariable(name: "wide", arg: 4, scope: !16, file: !17, line: 23, type: !8)
!85 = !DILocation(line: 23, column: 10, scope: !16)
!86 = !DILocation(line: 23, column: 28, scope: !16)
!87 = !DILocation(line: 23, column: 42, scope: !16)
!88 = !DILocation(line: 23, column: 65, scope: !16)
!89 = !DILocation(line: 23, column: 79, scope: !16)
@k_kernel_info = constant [16 x i8] c"\00@\00\00\03\00\00\00\03\00\00\00\00\80\00\00" ; llgraft:generated info forced (i64, ptr, ptr, i128)
@k_kernel_layout = constant [266 x i8] c"LLGK\01\00X\00(\00\00\00\0A\01\00\00\04\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\08\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\01\00\00\00@\00\00\00\F8\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\08\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\F9\00\00\00\05\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\08\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\FF\00\00\00\05\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\10\00\00\00\00\00\00\00\10\00\00\00\00\00\00\00\01\00\00\00\80\00\00\00\05\01\00\00\04\00\00\00\00grown\00niche\00wide\00" ; llgraft:generated layout forced
@k_kernel_abi_hash = constant [8 x i8] c"\E3~\04\D0{\CB;\A6" ; llgraft:generated abi-hash forced 0xa63bcb7bd0047ee3
@llvm.compiler.used = appending global [3 x ptr] [ptr @k_kernel_info, ptr @k_kernel_layout, ptr @k_kernel_abi_hash], section "llvm.metadata" ; llgraft:generated used
