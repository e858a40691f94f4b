; ModuleID = 'src/gemm.cu'
source_filename = "src/gemm.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%"struct.sim::Params" = type <{ %"struct.sim::Shape", %"struct.sim::Epilogue", i16, [6 x i8] }>
%"struct.sim::Shape" = type { i64, i64 }
%"struct.sim::Epilogue" = type { i8, i8, %"union.sim::Scalar" }
%"union.sim::Scalar" = type { float }

$_ZN3sim4gemmIfLi16EEEvNS_6ParamsEPT_ = comdat any

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: readwrite)
define dso_local ptx_kernel void @_ZN3sim4gemmIfLi16EEEvNS_6ParamsEPT_(ptr noundef readonly byval(%"struct.sim::Params") align 8 captures(none) %0, ptr noundef writeonly captures(none) initializes((0, 4)) %1) local_unnamed_addr #0 comdat !dbg !20 {
    #dbg_declare(ptr %0, !51, !DIExpression(), !56)
    #dbg_value(ptr %1, !52, !DIExpression(), !57)
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 20, !dbg !58
  %4 = load float, ptr %3, align 4, !dbg !59, !tbaa !60
  %5 = load i64, ptr %0, align 8, !dbg !61, !tbaa !62
  %6 = uitofp i64 %5 to float, !dbg !65
  %7 = fmul contract float %4, %6, !dbg !66
  store float %7, ptr %1, align 4, !dbg !67, !tbaa !68
  ret void, !dbg !70
}

attributes #0 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_75" "target-features"="+ptx42,+ptx72,+sm_75" "uniform-work-group-size"="true" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!9, !10, !11, !12, !13, !14}
!llvm.ident = !{!15}
!llvm.errno.tbaa = !{!16}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, enums: !2, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "src/gemm.cu", directory: ".")
!2 = !{!3}
!3 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "Act", scope: !4, file: !1, line: 4, baseType: !5, size: 8, flags: DIFlagEnumClass, elements: !6, identifier: "_ZTSN3sim3ActE")
!4 = !DINamespace(name: "sim", scope: null)
!5 = !DIBasicType(name: "unsigned char", size: 8, encoding: DW_ATE_unsigned_char)
!6 = !{!7, !8}
!7 = !DIEnumerator(name: "None", value: 0, isUnsigned: true)
!8 = !DIEnumerator(name: "Relu", value: 200, isUnsigned: true)
!9 = !{i32 7, !"Dwarf Version", i32 2}
!10 = !{i32 2, !"Debug Info Version", i32 3}
!11 = !{i32 1, !"wchar_size", i32 4}
!12 = !{i32 4, !"nvvm-reflect-ftz", i32 0}
!13 = !{i32 7, !"frame-pointer", i32 2}
!14 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!15 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!16 = !{!17, !17, i64 0}
!17 = !{!"int", !18, i64 0}
!18 = !{!"omnipotent char", !19, i64 0}
!19 = !{!"Simple C++ TBAA"}
!20 = distinct !DISubprogram(name: "gemm<float, 16>", linkageName: "_ZN3sim4gemmIfLi16EEEvNS_6ParamsEPT_", scope: !4, file: !1, line: 9, type: !21, scopeLine: 9, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, templateParams: !53, retainedNodes: !50)
!21 = !DISubroutineType(types: !22)
!22 = !{null, !23, !49}
!23 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !24)
!24 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Params", scope: !4, file: !1, line: 8, size: 256, flags: DIFlagTypePassByValue, elements: !25, identifier: "_ZTSN3sim6ParamsE")
!25 = !{!26, !33, !46, !48}
!26 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !24, baseType: !27, extraData: i32 0)
!27 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Shape", scope: !4, file: !1, line: 7, size: 128, flags: DIFlagTypePassByValue, elements: !28, identifier: "_ZTSN3sim5ShapeE")
!28 = !{!29, !32}
!29 = !DIDerivedType(tag: DW_TAG_member, name: "m", scope: !27, file: !1, line: 7, baseType: !30, size: 64)
!30 = !DIDerivedType(tag: DW_TAG_typedef, name: "size_t", file: !1, line: 2, baseType: !31)
!31 = !DIBasicType(name: "unsigned long", size: 64, encoding: DW_ATE_unsigned)
!32 = !DIDerivedType(tag: DW_TAG_member, name: "n", scope: !27, file: !1, line: 7, baseType: !30, size: 64, offset: 64)
!33 = !DIDerivedType(tag: DW_TAG_member, name: "ep", scope: !24, file: !1, line: 8, baseType: !34, size: 64, offset: 128)
!34 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Epilogue", scope: !4, file: !1, line: 6, size: 64, flags: DIFlagTypePassByValue, elements: !35, identifier: "_ZTSN3sim8EpilogueE")
!35 = !{!36, !37, !39}
!36 = !DIDerivedType(tag: DW_TAG_member, name: "act", scope: !34, file: !1, line: 6, baseType: !3, size: 8)
!37 = !DIDerivedType(tag: DW_TAG_member, name: "hasBias", scope: !34, file: !1, line: 6, baseType: !38, size: 8, offset: 8)
!38 = !DIBasicType(name: "bool", size: 8, encoding: DW_ATE_boolean)
!39 = !DIDerivedType(tag: DW_TAG_member, name: "alpha", scope: !34, file: !1, line: 6, baseType: !40, size: 32, offset: 32)
!40 = distinct !DICompositeType(tag: DW_TAG_union_type, name: "Scalar", scope: !4, file: !1, line: 5, size: 32, flags: DIFlagTypePassByValue, elements: !41, identifier: "_ZTSN3sim6ScalarE")
!41 = !{!42, !44}
!42 = !DIDerivedType(tag: DW_TAG_member, name: "f", scope: !40, file: !1, line: 5, baseType: !43, size: 32)
!43 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!44 = !DIDerivedType(tag: DW_TAG_member, name: "i", scope: !40, file: !1, line: 5, baseType: !45, size: 32)
!45 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!46 = !DIDerivedType(tag: DW_TAG_member, name: "stages", scope: !24, file: !1, line: 8, baseType: !47, size: 3, offset: 192, flags: DIFlagBitField, extraData: i64 192)
!47 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!48 = !DIDerivedType(tag: DW_TAG_member, name: "skew", scope: !24, file: !1, line: 8, baseType: !45, size: 9, offset: 195, flags: DIFlagBitField, extraData: i64 192)
!49 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !43, size: 64)
!50 = !{!51, !52}
!51 = !DILocalVariable(name: "p", arg: 1, scope: !20, file: !1, line: 9, type: !23)
!52 = !DILocalVariable(name: "out", arg: 2, scope: !20, file: !1, line: 9, type: !49)
!53 = !{!54, !55}
!54 = !DITemplateTypeParameter(name: "T", type: !43)
!55 = !DITemplateValueParameter(name: "N", type: !45, value: i32 16)
!56 = !DILocation(line: 9, column: 61, scope: !20)
!57 = !DILocation(line: 0, scope: !20)
!58 = !DILocation(line: 9, column: 86, scope: !20)
!59 = !DILocation(line: 9, column: 92, scope: !20)
!60 = !{!18, !18, i64 0}
!61 = !DILocation(line: 9, column: 98, scope: !20)
!62 = !{!63, !64, i64 0}
!63 = !{!"_ZTSN3sim5ShapeE", !64, i64 0, !64, i64 8}
!64 = !{!"long", !18, i64 0}
!65 = !DILocation(line: 9, column: 96, scope: !20)
!66 = !DILocation(line: 9, column: 94, scope: !20)
!67 = !DILocation(line: 9, column: 79, scope: !20)
!68 = !{!69, !69, i64 0}
!69 = !{!"float", !18, i64 0}
!70 = !DILocation(line: 9, column: 101, scope: !20)
@_ZN3sim4gemmIfLi16EEEvNS_6ParamsEPT__kernel_abi_hash = protected unnamed_addr addrspace(1) constant [8 x i8] c",\E0\DA\85\E8G{\F0" ; llgraft:generated abi-hash 0xf07b47e885dae02c
@llvm.compiler.used = appending global [1 x ptr] [ptr addrspacecast (ptr addrspace(1) @_ZN3sim4gemmIfLi16EEEvNS_6ParamsEPT__kernel_abi_hash to ptr)], section "llvm.metadata" ; llgraft:generated used
