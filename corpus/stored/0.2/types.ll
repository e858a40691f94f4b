; ModuleID = 'src/types.cu'
source_filename = "src/types.cu"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

%struct.Derived = type { %struct.A, %struct.B }
%struct.A = type { i32 }
%struct.B = type { i32 }
%struct.Node = type { ptr, ptr }

@__hip_cuid_60c96de6b53d7a38 = addrspace(1) global i8 0
@llvm.compiler.used = appending addrspace(1) global [25 x ptr] [ptr addrspacecast (ptr addrspace(1) @__hip_cuid_60c96de6b53d7a38 to ptr), ptr addrspacecast (ptr addrspace(1) @pointee_kernel_info to ptr), ptr addrspacecast (ptr addrspace(1) @pointee_kernel_layout to ptr), ptr addrspacecast (ptr addrspace(1) @pointee_kernel_abi_hash to ptr), ptr addrspacecast (ptr addrspace(1) @bases_kernel_info to ptr), ptr addrspacecast (ptr addrspace(1) @bases_kernel_layout to ptr), ptr addrspacecast (ptr addrspace(1) @bases_kernel_abi_hash to ptr), ptr addrspacecast (ptr addrspace(1) @narrow_kernel_info to ptr), ptr addrspacecast (ptr addrspace(1) @narrow_kernel_layout to ptr), ptr addrspacecast (ptr addrspace(1) @narrow_kernel_abi_hash to ptr), ptr addrspacecast (ptr addrspace(1) @cycle_kernel_info to ptr), ptr addrspacecast (ptr addrspace(1) @cycle_kernel_layout to ptr), ptr addrspacecast (ptr addrspace(1) @cycle_kernel_abi_hash to ptr), ptr addrspacecast (ptr addrspace(1) @again_kernel_info to ptr), ptr addrspacecast (ptr addrspace(1) @again_kernel_layout to ptr), ptr addrspacecast (ptr addrspace(1) @again_kernel_abi_hash to ptr), ptr addrspacecast (ptr addrspace(1) @mode_kernel_info to ptr), ptr addrspacecast (ptr addrspace(1) @mode_kernel_layout to ptr), ptr addrspacecast (ptr addrspace(1) @mode_kernel_abi_hash to ptr), ptr addrspacecast (ptr addrspace(1) @virtuals_kernel_info to ptr), ptr addrspacecast (ptr addrspace(1) @virtuals_kernel_layout to ptr), ptr addrspacecast (ptr addrspace(1) @virtuals_kernel_abi_hash to ptr), ptr addrspacecast (ptr addrspace(1) @same_kernel_info to ptr), ptr addrspacecast (ptr addrspace(1) @same_kernel_layout to ptr), ptr addrspacecast (ptr addrspace(1) @same_kernel_abi_hash to ptr)], section "llvm.metadata"

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define protected amdgpu_kernel void @pointee(ptr addrspace(1) noundef readnone captures(none) %0) local_unnamed_addr #0 !dbg !19 {
    #dbg_value(ptr addrspace(1) %0, !30, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !31)
  ret void, !dbg !32
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define protected amdgpu_kernel void @bases(ptr addrspace(4) noundef readnone byref(%struct.Derived) align 4 captures(none) %0) local_unnamed_addr #0 !dbg !33 {
    #dbg_declare(ptr poison, !47, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !48)
  ret void, !dbg !49
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define protected amdgpu_kernel void @narrow(i64 %0) local_unnamed_addr #0 !dbg !50 {
    #dbg_declare(ptr undef, !58, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !59)
  ret void, !dbg !60
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define protected amdgpu_kernel void @cycle(ptr addrspace(4) noundef readnone byref(%struct.Node) align 8 captures(none) %0) local_unnamed_addr #0 !dbg !61 {
    #dbg_declare(ptr poison, !75, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !76)
  ret void, !dbg !77
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define protected amdgpu_kernel void @again(ptr addrspace(1) noundef readnone captures(none) %0) local_unnamed_addr #0 !dbg !78 {
    #dbg_value(ptr addrspace(1) %0, !83, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !84)
  ret void, !dbg !85
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define protected amdgpu_kernel void @mode(ptr addrspace(1) noundef readnone captures(none) %0) local_unnamed_addr #0 !dbg !86 {
    #dbg_value(ptr addrspace(1) %0, !91, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !92)
  ret void, !dbg !93
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define protected amdgpu_kernel void @virtuals(ptr addrspace(1) noundef readnone captures(none) %0) local_unnamed_addr #0 !dbg !94 {
    #dbg_value(ptr addrspace(1) %0, !108, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !109)
  ret void, !dbg !110
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define protected amdgpu_kernel void @same(ptr addrspace(1) noundef readnone captures(none) %0) local_unnamed_addr #0 !dbg !111 {
    #dbg_value(ptr addrspace(1) %0, !122, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !123)
  ret void, !dbg !124
}

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) "amdgpu-agpr-alloc"="0" "amdgpu-flat-work-group-size"="1,1024" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+atomic-fmin-fmax-global-f64,+ci-insts,+cube-insts,+cvt-pknorm-vop2-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+lerp-inst,+mai-insts,+qsad-insts,+s-memrealtime,+s-memtime-inst,+sad-insts,+wavefrontsize64" "uniform-work-group-size"="true" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!8, !9, !10, !11, !12, !13}
!llvm.ident = !{!14}
!llvm.errno.tbaa = !{!15}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, enums: !2, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "src/types.cu", directory: ".", checksumkind: CSK_MD5, checksum: "35cdf9e407f384ff15c1af03b7846a7d")
!2 = !{!3}
!3 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "Mode", file: !1, line: 22, baseType: !4, size: 32, elements: !5, identifier: "_ZTS4Mode")
!4 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!5 = !{!6, !7}
!6 = !DIEnumerator(name: "Fast", value: 1, isUnsigned: true)
!7 = !DIEnumerator(name: "Exact", value: 2, isUnsigned: true)
!8 = !{i32 1, !"amdhsa_code_object_version", i32 600}
!9 = !{i32 1, !"amdgpu_printf_kind", !"hostcall"}
!10 = !{i32 7, !"Dwarf Version", i32 5}
!11 = !{i32 2, !"Debug Info Version", i32 3}
!12 = !{i32 1, !"wchar_size", i32 4}
!13 = !{i32 8, !"PIC Level", i32 2}
!14 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!15 = !{!16, !16, i64 0}
!16 = !{!"int", !17, i64 0}
!17 = !{!"omnipotent char", !18, i64 0}
!18 = !{!"Simple C++ TBAA"}
!19 = distinct !DISubprogram(name: "pointee", scope: !1, file: !1, line: 25, type: !20, scopeLine: 25, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !29)
!20 = !DISubroutineType(types: !21)
!21 = !{null, !22}
!22 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !23, size: 64, dwarfAddressSpace: 1)
!23 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Pointee", file: !1, line: 18, size: 64, flags: DIFlagTypePassByValue, elements: !24, identifier: "_ZTS7Pointee")
!24 = !{!25, !27}
!25 = !DIDerivedType(tag: DW_TAG_member, name: "n", scope: !23, file: !1, line: 18, baseType: !26, size: 32)
!26 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!27 = !DIDerivedType(tag: DW_TAG_member, name: "x", scope: !23, file: !1, line: 18, baseType: !28, size: 32, offset: 32)
!28 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!29 = !{!30}
!30 = !DILocalVariable(name: "p", arg: 1, scope: !19, file: !1, line: 25, type: !22)
!31 = !DILocation(line: 0, scope: !19)
!32 = !DILocation(line: 25, column: 29, scope: !19)
!33 = distinct !DISubprogram(name: "bases", scope: !1, file: !1, line: 26, type: !34, scopeLine: 26, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !46)
!34 = !DISubroutineType(types: !35)
!35 = !{null, !36}
!36 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Derived", file: !1, line: 19, size: 64, flags: DIFlagTypePassByValue, elements: !37, identifier: "_ZTS7Derived")
!37 = !{!38, !42}
!38 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !36, baseType: !39, extraData: i32 0)
!39 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "A", file: !1, line: 4, size: 32, flags: DIFlagTypePassByValue, elements: !40, identifier: "_ZTS1A")
!40 = !{!41}
!41 = !DIDerivedType(tag: DW_TAG_member, name: "x", scope: !39, file: !1, line: 4, baseType: !26, size: 32)
!42 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !36, baseType: !43, offset: 32, extraData: i32 0)
!43 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "B", file: !1, line: 5, size: 32, flags: DIFlagTypePassByValue, elements: !44, identifier: "_ZTS1B")
!44 = !{!45}
!45 = !DIDerivedType(tag: DW_TAG_member, name: "x", scope: !43, file: !1, line: 5, baseType: !26, size: 32)
!46 = !{!47}
!47 = !DILocalVariable(name: "d", arg: 1, scope: !33, file: !1, line: 26, type: !36)
!48 = !DILocation(line: 26, column: 22, scope: !33)
!49 = !DILocation(line: 26, column: 26, scope: !33)
!50 = distinct !DISubprogram(name: "narrow", scope: !1, file: !1, line: 27, type: !51, scopeLine: 27, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !57)
!51 = !DISubroutineType(types: !52)
!52 = !{null, !53}
!53 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Narrow", file: !1, line: 20, size: 64, flags: DIFlagTypePassByValue, elements: !54, identifier: "_ZTS6Narrow")
!54 = !{!55}
!55 = !DIDerivedType(tag: DW_TAG_member, name: "x", scope: !53, file: !1, line: 20, baseType: !56, size: 64)
!56 = !DIBasicType(name: "_BitInt(64)", size: 64, dataSize: 64, encoding: DW_ATE_signed)
!57 = !{!58}
!58 = !DILocalVariable(name: "n", arg: 1, scope: !50, file: !1, line: 27, type: !53)
!59 = !DILocation(line: 27, column: 22, scope: !50)
!60 = !DILocation(line: 27, column: 26, scope: !50)
!61 = distinct !DISubprogram(name: "cycle", scope: !1, file: !1, line: 28, type: !62, scopeLine: 28, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !74)
!62 = !DISubroutineType(types: !63)
!63 = !{null, !64}
!64 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Node", file: !1, line: 8, size: 128, flags: DIFlagTypePassByValue, elements: !65, identifier: "_ZTS4Node")
!65 = !{!66, !73}
!66 = !DIDerivedType(tag: DW_TAG_member, name: "edges", scope: !64, file: !1, line: 8, baseType: !67, size: 64)
!67 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !68, size: 64, dwarfAddressSpace: 1)
!68 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Edge", file: !1, line: 21, size: 128, flags: DIFlagTypePassByValue, elements: !69, identifier: "_ZTS4Edge")
!69 = !{!70, !72}
!70 = !DIDerivedType(tag: DW_TAG_member, name: "to", scope: !68, file: !1, line: 21, baseType: !71, size: 64)
!71 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !64, size: 64, dwarfAddressSpace: 1)
!72 = !DIDerivedType(tag: DW_TAG_member, name: "weight", scope: !68, file: !1, line: 21, baseType: !26, size: 32, offset: 64)
!73 = !DIDerivedType(tag: DW_TAG_member, name: "next", scope: !64, file: !1, line: 8, baseType: !71, size: 64, offset: 64)
!74 = !{!75}
!75 = !DILocalVariable(name: "n", arg: 1, scope: !61, file: !1, line: 28, type: !64)
!76 = !DILocation(line: 28, column: 19, scope: !61)
!77 = !DILocation(line: 28, column: 23, scope: !61)
!78 = distinct !DISubprogram(name: "again", scope: !1, file: !1, line: 29, type: !79, scopeLine: 29, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !82)
!79 = !DISubroutineType(types: !80)
!80 = !{null, !81}
!81 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !71, size: 64, dwarfAddressSpace: 1)
!82 = !{!83}
!83 = !DILocalVariable(name: "n", arg: 1, scope: !78, file: !1, line: 29, type: !81)
!84 = !DILocation(line: 0, scope: !78)
!85 = !DILocation(line: 29, column: 25, scope: !78)
!86 = distinct !DISubprogram(name: "mode", scope: !1, file: !1, line: 30, type: !87, scopeLine: 30, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !90)
!87 = !DISubroutineType(types: !88)
!88 = !{null, !89}
!89 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !3, size: 64, dwarfAddressSpace: 1)
!90 = !{!91}
!91 = !DILocalVariable(name: "m", arg: 1, scope: !86, file: !1, line: 30, type: !89)
!92 = !DILocation(line: 0, scope: !86)
!93 = !DILocation(line: 30, column: 23, scope: !86)
!94 = distinct !DISubprogram(name: "virtuals", scope: !1, file: !1, line: 31, type: !95, scopeLine: 31, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !107)
!95 = !DISubroutineType(types: !96)
!96 = !{null, !97}
!97 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !98, size: 64, dwarfAddressSpace: 1)
!98 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Shared", file: !1, line: 23, size: 128, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !99, vtableHolder: !98, identifier: "_ZTS6Shared")
!99 = !{!100, !101, !102}
!100 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !98, baseType: !39, offset: 24, flags: DIFlagVirtual, extraData: i32 0)
!101 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !98, baseType: !43, offset: 32, flags: DIFlagVirtual, extraData: i32 0)
!102 = !DIDerivedType(tag: DW_TAG_member, name: "_vptr$Shared", scope: !1, file: !1, baseType: !103, size: 64, flags: DIFlagArtificial)
!103 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !104, size: 64)
!104 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "__vtbl_ptr_type", baseType: !105, size: 64)
!105 = !DISubroutineType(types: !106)
!106 = !{!26}
!107 = !{!108}
!108 = !DILocalVariable(name: "s", arg: 1, scope: !94, file: !1, line: 31, type: !97)
!109 = !DILocation(line: 0, scope: !94)
!110 = !DILocation(line: 31, column: 29, scope: !94)
!111 = distinct !DISubprogram(name: "same", scope: !1, file: !1, line: 32, type: !112, scopeLine: 32, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !121)
!112 = !DISubroutineType(types: !113)
!113 = !{null, !114}
!114 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !115, size: 64, dwarfAddressSpace: 1)
!115 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Ring", file: !1, line: 9, size: 128, flags: DIFlagTypePassByValue, elements: !116, identifier: "_ZTS4Ring")
!116 = !{!117, !118}
!117 = !DIDerivedType(tag: DW_TAG_member, name: "next", scope: !115, file: !1, line: 9, baseType: !114, size: 64)
!118 = !DIDerivedType(tag: DW_TAG_member, name: "hidden", scope: !115, file: !1, line: 9, baseType: !119, size: 64, offset: 64)
!119 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !120, size: 64, dwarfAddressSpace: 1)
!120 = !DICompositeType(tag: DW_TAG_structure_type, name: "Hidden", file: !1, line: 6, flags: DIFlagFwdDecl | DIFlagNonTrivial, identifier: "_ZTS6Hidden")
!121 = !{!122}
!122 = !DILocalVariable(name: "r", arg: 1, scope: !111, file: !1, line: 32, type: !114)
!123 = !DILocation(line: 0, scope: !111)
!124 = !DILocation(line: 32, column: 23, scope: !111)
@pointee_kernel_info = protected unnamed_addr addrspace(1) constant [4 x i8] c"\03\00\00\00" ; llgraft:generated info (ptr)
@pointee_kernel_layout = protected unnamed_addr addrspace(1) constant [129 x i8] c"LLGK\01\00X\00(\00\00\00\81\00\00\00\01\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\00\04\00\00\01\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\02\00\01\00\01\00\00\00\80\00\00\00\00\00\00\00\00" ; llgraft:generated layout
@pointee_kernel_abi_hash = protected unnamed_addr addrspace(1) constant [8 x i8] c"9G\7F^\F8\92\C3\7F" ; llgraft:generated abi-hash 0x7fc392f85e7f4739
@bases_kernel_info = protected unnamed_addr addrspace(1) constant [4 x i8] c"\03\00\00\00" ; llgraft:generated info (ptr)
@bases_kernel_layout = protected unnamed_addr addrspace(1) constant [129 x i8] c"LLGK\01\00X\00(\00\00\00\81\00\00\00\01\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\00\04\00\00\01\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\05\02\01\00\FF\FF\FF\FF\80\00\00\00\00\00\00\00\00" ; llgraft:generated layout
@bases_kernel_abi_hash = protected unnamed_addr addrspace(1) constant [8 x i8] c"\EB\A8\0BN\19\E9/_" ; llgraft:generated abi-hash 0x5f2fe9194e0ba8eb
@narrow_kernel_info = protected unnamed_addr addrspace(1) constant [4 x i8] c"\00@\00\00" ; llgraft:generated info (i64)
@narrow_kernel_layout = protected unnamed_addr addrspace(1) constant [129 x i8] c"LLGK\01\00X\00(\00\00\00\81\00\00\00\01\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\00\04\00\00\01\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\01\00\00\00@\00\00\00\80\00\00\00\00\00\00\00\00" ; llgraft:generated layout
@narrow_kernel_abi_hash = protected unnamed_addr addrspace(1) constant [8 x i8] c"W\E8\B17\8FDU\E9" ; llgraft:generated abi-hash 0xe955448f37b1e857
@cycle_kernel_info = protected unnamed_addr addrspace(1) constant [4 x i8] c"\03\00\00\00" ; llgraft:generated info (ptr)
@cycle_kernel_layout = protected unnamed_addr addrspace(1) constant [129 x i8] c"LLGK\01\00X\00(\00\00\00\81\00\00\00\01\00\00\00\00\00\00\00\10\00\00\00\00\00\00\00\00\04\00\00\01\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\10\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\05\02\01\00\FF\FF\FF\FF\80\00\00\00\00\00\00\00\00" ; llgraft:generated layout
@cycle_kernel_abi_hash = protected unnamed_addr addrspace(1) constant [8 x i8] c"\EEd\C3\BA\CA\9C\07\BB" ; llgraft:generated abi-hash 0xbb079ccabac364ee
@again_kernel_info = protected unnamed_addr addrspace(1) constant [4 x i8] c"\03\00\00\00" ; llgraft:generated info (ptr)
@again_kernel_layout = protected unnamed_addr addrspace(1) constant [129 x i8] c"LLGK\01\00X\00(\00\00\00\81\00\00\00\01\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\00\04\00\00\01\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\02\00\01\00\01\00\00\00\80\00\00\00\00\00\00\00\00" ; llgraft:generated layout
@again_kernel_abi_hash = protected unnamed_addr addrspace(1) constant [8 x i8] c"9G\7F^\F8\92\C3\7F" ; llgraft:generated abi-hash 0x7fc392f85e7f4739
@mode_kernel_info = protected unnamed_addr addrspace(1) constant [4 x i8] c"\03\00\00\00" ; llgraft:generated info (ptr)
@mode_kernel_layout = protected unnamed_addr addrspace(1) constant [129 x i8] c"LLGK\01\00X\00(\00\00\00\81\00\00\00\01\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\00\04\00\00\01\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\02\00\01\00\01\00\00\00\80\00\00\00\00\00\00\00\00" ; llgraft:generated layout
@mode_kernel_abi_hash = protected unnamed_addr addrspace(1) constant [8 x i8] c"9G\7F^\F8\92\C3\7F" ; llgraft:generated abi-hash 0x7fc392f85e7f4739
@virtuals_kernel_info = protected unnamed_addr addrspace(1) constant [4 x i8] c"\03\00\00\00" ; llgraft:generated info (ptr)
@virtuals_kernel_layout = protected unnamed_addr addrspace(1) constant [129 x i8] c"LLGK\01\00X\00(\00\00\00\81\00\00\00\01\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\00\04\00\00\01\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\02\00\01\00\01\00\00\00\80\00\00\00\00\00\00\00\00" ; llgraft:generated layout
@virtuals_kernel_abi_hash = protected unnamed_addr addrspace(1) constant [8 x i8] c"9G\7F^\F8\92\C3\7F" ; llgraft:generated abi-hash 0x7fc392f85e7f4739
@same_kernel_info = protected unnamed_addr addrspace(1) constant [4 x i8] c"\03\00\00\00" ; llgraft:generated info (ptr)
@same_kernel_layout = protected unnamed_addr addrspace(1) constant [129 x i8] c"LLGK\01\00X\00(\00\00\00\81\00\00\00\01\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\00\04\00\00\01\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\02\00\01\00\01\00\00\00\80\00\00\00\00\00\00\00\00" ; llgraft:generated layout
@same_kernel_abi_hash = protected unnamed_addr addrspace(1) constant [8 x i8] c"9G\7F^\F8\92\C3\7F" ; llgraft:generated abi-hash 0x7fc392f85e7f4739
