; ModuleID = 'src/kinds.cu'
source_filename = "src/kinds.cu"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

%struct.Empty = type { i8 }
%struct.Two = type { i32, float }
%struct.Mixed = type { %struct.Near, i16, %union.anon, [2 x [3 x i32]] }
%struct.Near = type { i8 }
%union.anon = type { float }
%struct.Tight = type { %struct.Tail.base, i8, [2 x i8] }
%struct.Tail.base = type <{ i32, i8 }>
%struct.Built = type { i32, float }
%struct.Plain = type { half, [14 x i8], i128 }
%class.anon = type <{ ptr, i32, [4 x i8] }>

$_Z3runIZ4hostiPfEUlvE_JicEEvT_DpT0_ = comdat any

@__hip_cuid_6df6ed9be8aca2b8 = addrspace(1) global i8 0
@llvm.compiler.used = appending addrspace(1) global [1 x ptr] [ptr addrspacecast (ptr addrspace(1) @__hip_cuid_6df6ed9be8aca2b8 to ptr)], section "llvm.metadata"

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) uwtable
define protected amdgpu_kernel void @coerced(ptr addrspace(1) nofree writeonly captures(none) %0, ptr addrspace(4) nofree noundef readnone byref(%struct.Empty) align 1 captures(none) %1, ptr addrspace(4) nofree noundef readonly byref(%struct.Two) align 4 captures(none) %2, i1 noundef %3, ptr addrspace(1) nofree noundef nonnull readonly align 4 captures(none) dereferenceable(4) %4, i32 noundef %5, ptr addrspace(1) noalias nofree noundef readnone captures(none) %6) local_unnamed_addr #0 !dbg !31 {
    #dbg_value(i1 %3, !55, !DIExpression(DW_OP_LLVM_convert, 1, DW_ATE_unsigned, DW_OP_LLVM_convert, 8, DW_ATE_unsigned, DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef, DW_OP_stack_value), !59)
    #dbg_value(ptr addrspace(1) %4, !56, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !59)
    #dbg_value(i32 %5, !57, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !59)
    #dbg_value(ptr addrspace(1) %6, !58, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !59)
  br i1 %3, label %8, label %13, !dbg !60

8:                                                ; preds = %7
    #dbg_value(ptr addrspace(1) %4, !56, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !59)
    #dbg_value(ptr addrspace(1) %4, !56, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !59)
  %9 = load i32, ptr addrspace(4) %2, align 4, !amdgpu.noclobber !40
  %10 = load i32, ptr addrspace(1) %4, align 4, !dbg !62, !tbaa !63
  %11 = add nsw i32 %10, %9, !dbg !64
  %12 = sitofp contract i32 %11 to float, !dbg !65
  store float %12, ptr addrspace(1) %0, align 4, !dbg !66, !tbaa !67
  br label %13, !dbg !69

13:                                               ; preds = %8, %7
  ret void, !dbg !70
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable
define protected amdgpu_kernel void @records(ptr addrspace(4) nofree noundef readnone byref(%struct.Mixed) align 4 captures(none) %0, ptr addrspace(4) nofree noundef readnone byref(%struct.Tight) align 4 captures(none) %1, ptr addrspace(4) nofree noundef readnone byref(%struct.Built) align 4 captures(none) %2, i64 noundef %3) local_unnamed_addr #1 !dbg !71 {
    #dbg_value(i64 %3, !109, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !110)
  ret void, !dbg !111
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable
define protected amdgpu_kernel void @others(<3 x float> noundef %0, ptr addrspace(4) nofree noundef readnone byref({ float, float }) align 4 captures(none) %1, i64 %2, ptr addrspace(1) nofree readnone captures(none) %3, ptr addrspace(1) nofree noundef readnone captures(none) %4, ptr addrspace(4) nofree noundef readnone byref(%struct.Plain) align 16 captures(none) %5) local_unnamed_addr #1 !dbg !112 {
    #dbg_value(ptr addrspace(5) poison, !133, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef, DW_OP_deref), !138)
    #dbg_value(<3 x float> %0, !132, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !138)
    #dbg_value(i64 %2, !134, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !138)
    #dbg_value(ptr addrspace(1) %3, !135, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !138)
    #dbg_value(ptr addrspace(1) %4, !136, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !138)
  ret void, !dbg !139
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) uwtable
define protected amdgpu_kernel void @assigned(i32 noundef %0, i32 noundef %1, ptr addrspace(1) nofree noundef writeonly captures(none) initializes((0, 4)) %2) local_unnamed_addr #2 !dbg !140 {
    #dbg_value(i32 %0, !145, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !148)
    #dbg_value(i32 %1, !146, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !148)
    #dbg_value(ptr addrspace(1) %2, !147, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !148)
    #dbg_value(i32 %1, !145, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !148)
  store i32 %1, ptr addrspace(1) %2, align 4, !dbg !149, !tbaa !63
  ret void, !dbg !150
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(write, inaccessiblemem: none, target_mem: none) uwtable
define amdgpu_kernel void @_Z3runIZ4hostiPfEUlvE_JicEEvT_DpT0_(ptr addrspace(4) nofree noundef readonly byref(%class.anon) align 8 captures(none) %0, i32 noundef %1, i8 noundef %2) local_unnamed_addr #3 comdat !dbg !151 {
  %4 = load ptr, ptr addrspace(4) %0, align 8
  %5 = addrspacecast ptr %4 to ptr addrspace(1)
  %6 = getelementptr inbounds nuw i8, ptr addrspace(4) %0, i64 8
  %7 = load i32, ptr addrspace(4) %6, align 8
    #dbg_value(i32 %1, !160, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !168)
    #dbg_value(i8 %2, !161, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !168)
    #dbg_value(ptr poison, !169, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !178)
  %8 = sitofp contract i32 %7 to float, !dbg !180
  store float %8, ptr addrspace(1) %5, align 4, !dbg !181, !tbaa !67
  ret void, !dbg !182
}

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) uwtable "amdgpu-agpr-alloc"="0" "amdgpu-flat-work-group-size"="1,1024" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-wwm" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "uniform-work-group-size" }
attributes #1 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable "amdgpu-agpr-alloc"="0" "amdgpu-flat-work-group-size"="1,1024" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-wwm" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "uniform-work-group-size" }
attributes #2 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) uwtable "amdgpu-agpr-alloc"="0" "amdgpu-flat-work-group-size"="1,1024" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-wwm" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "uniform-work-group-size" }
attributes #3 = { mustprogress nofree norecurse nosync nounwind willreturn memory(write, inaccessiblemem: none, target_mem: none) uwtable "amdgpu-agpr-alloc"="0" "amdgpu-flat-work-group-size"="1,1024" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-wwm" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "uniform-work-group-size" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!19, !20, !21, !22, !23, !24}
!llvm.ident = !{!25}
!llvm.errno.tbaa = !{!26}

!0 = distinct !DICompileUnit(language: DW_LANG_HIP, file: !1, producer: "clang version 23.1.3", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, enums: !2, retainedTypes: !8, splitDebugInlining: false, nameTableKind: None)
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
!15 = !DISubprogram(name: "Tail", linkageName: "_ZN4TailC4Ev", scope: !9, file: !1, line: 5, type: !16, scopeLine: 5, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!16 = !DISubroutineType(types: !17)
!17 = !{null, !18}
!18 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !9, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer, dwarfAddressSpace: 1)
!19 = !{i32 1, !"amdhsa_code_object_version", i32 600}
!20 = !{i32 1, !"amdgpu_printf_kind", !"hostcall"}
!21 = !{i32 7, !"Dwarf Version", i32 5}
!22 = !{i32 2, !"Debug Info Version", i32 3}
!23 = !{i32 8, !"PIC Level", i32 2}
!24 = !{i32 7, !"uwtable", i32 2}
!25 = !{!"clang version 23.1.3"}
!26 = !{!27, !28, i64 0}
!27 = !{!"__libc_errno", !28, i64 0}
!28 = !{!"int", !29, i64 0}
!29 = !{!"omnipotent char", !30, i64 0}
!30 = !{!"Simple C++ TBAA"}
!31 = distinct !DISubprogram(name: "coerced", scope: !1, file: !1, line: 14, type: !32, scopeLine: 14, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !51)
!32 = !DISubroutineType(types: !33)
!33 = !{null, !34, !39, !41, !45, !46, !12, !47}
!34 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "One", file: !1, line: 2, size: 64, flags: DIFlagTypePassByValue, elements: !35, identifier: "_ZTS3One")
!35 = !{!36}
!36 = !DIDerivedType(tag: DW_TAG_member, name: "p", scope: !34, file: !1, line: 2, baseType: !37, size: 64)
!37 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !38, size: 64, dwarfAddressSpace: 1)
!38 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!39 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Empty", file: !1, line: 3, size: 8, flags: DIFlagTypePassByValue, elements: !40, identifier: "_ZTS5Empty")
!40 = !{}
!41 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Two", file: !1, line: 4, size: 64, flags: DIFlagTypePassByValue, elements: !42, identifier: "_ZTS3Two")
!42 = !{!43, !44}
!43 = !DIDerivedType(tag: DW_TAG_member, name: "a", scope: !41, file: !1, line: 4, baseType: !12, size: 32)
!44 = !DIDerivedType(tag: DW_TAG_member, name: "b", scope: !41, file: !1, line: 4, baseType: !38, size: 32, offset: 32)
!45 = !DIBasicType(name: "bool", size: 8, encoding: DW_ATE_boolean)
!46 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !12, size: 64, dwarfAddressSpace: 1)
!47 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !48)
!48 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !49, size: 64, dwarfAddressSpace: 1)
!49 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !50)
!50 = !DICompositeType(tag: DW_TAG_structure_type, name: "Node", file: !1, line: 10, size: 64, flags: DIFlagFwdDecl, identifier: "_ZTS4Node")
!51 = !{!52, !53, !54, !55, !56, !57, !58}
!52 = !DILocalVariable(name: "one", arg: 1, scope: !31, file: !1, line: 14, type: !34)
!53 = !DILocalVariable(name: "empty", arg: 2, scope: !31, file: !1, line: 14, type: !39)
!54 = !DILocalVariable(name: "two", arg: 3, scope: !31, file: !1, line: 14, type: !41)
!55 = !DILocalVariable(name: "flag", arg: 4, scope: !31, file: !1, line: 14, type: !45)
!56 = !DILocalVariable(name: "ref", arg: 5, scope: !31, file: !1, line: 14, type: !46)
!57 = !DILocalVariable(arg: 6, scope: !31, file: !1, line: 14, type: !12)
!58 = !DILocalVariable(name: "node", arg: 7, scope: !31, file: !1, line: 14, type: !47)
!59 = !DILocation(line: 0, scope: !31)
!60 = !DILocation(line: 14, column: 130, scope: !61)
!61 = distinct !DILexicalBlock(scope: !31, file: !1, line: 14, column: 130)
!62 = !DILocation(line: 14, column: 153, scope: !61)
!63 = !{!28, !28, i64 0}
!64 = !DILocation(line: 14, column: 151, scope: !61)
!65 = !DILocation(line: 14, column: 145, scope: !61)
!66 = !DILocation(line: 14, column: 143, scope: !61)
!67 = !{!68, !68, i64 0}
!68 = !{!"float", !29, i64 0}
!69 = !DILocation(line: 14, column: 136, scope: !61)
!70 = !DILocation(line: 14, column: 158, scope: !31)
!71 = distinct !DISubprogram(name: "records", scope: !1, file: !1, line: 15, type: !72, scopeLine: 15, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !105)
!72 = !DISubroutineType(types: !73)
!73 = !{null, !74, !100, !104, !3}
!74 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Mixed", file: !1, line: 7, size: 256, flags: DIFlagTypePassByValue, elements: !75, identifier: "_ZTS5Mixed")
!75 = !{!76, !80, !81, !83, !94, !99}
!76 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !74, baseType: !77, extraData: i32 0)
!77 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Near", file: !1, line: 6, size: 8, flags: DIFlagTypePassByValue, elements: !78, identifier: "_ZTS4Near")
!78 = !{!79}
!79 = !DIDerivedType(tag: DW_TAG_member, name: "c", scope: !77, file: !1, line: 6, baseType: !14, size: 8)
!80 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !74, baseType: !39, extraData: i32 0)
!81 = !DIDerivedType(tag: DW_TAG_member, name: "c", scope: !74, file: !1, line: 7, baseType: !82, size: 16, offset: 16)
!82 = !DIBasicType(name: "short", size: 16, encoding: DW_ATE_signed)
!83 = !DIDerivedType(tag: DW_TAG_member, scope: !74, file: !1, line: 7, baseType: !84, size: 32, offset: 32)
!84 = distinct !DICompositeType(tag: DW_TAG_union_type, scope: !74, file: !1, line: 7, size: 32, flags: DIFlagExportSymbols | DIFlagTypePassByValue, elements: !85, identifier: "_ZTSN5MixedUt_E")
!85 = !{!86, !87, !92}
!86 = !DIDerivedType(tag: DW_TAG_member, name: "f", scope: !84, file: !1, line: 7, baseType: !38, size: 32)
!87 = !DIDerivedType(tag: DW_TAG_member, scope: !84, file: !1, line: 7, baseType: !88, size: 32)
!88 = distinct !DICompositeType(tag: DW_TAG_structure_type, scope: !84, file: !1, line: 7, size: 32, flags: DIFlagExportSymbols | DIFlagTypePassByValue, elements: !89, identifier: "_ZTSN5MixedUt_Ut_E")
!89 = !{!90, !91}
!90 = !DIDerivedType(tag: DW_TAG_member, name: "x", scope: !88, file: !1, line: 7, baseType: !82, size: 5, flags: DIFlagBitField, extraData: i64 0)
!91 = !DIDerivedType(tag: DW_TAG_member, name: "y", scope: !88, file: !1, line: 7, baseType: !82, size: 16, offset: 16)
!92 = !DIDerivedType(tag: DW_TAG_member, name: "top", scope: !84, file: !1, line: 7, baseType: !93, size: 4, flags: DIFlagBitField, extraData: i64 0)
!93 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!94 = !DIDerivedType(tag: DW_TAG_member, name: "grid", scope: !74, file: !1, line: 7, baseType: !95, size: 192, offset: 64)
!95 = !DICompositeType(tag: DW_TAG_array_type, baseType: !12, size: 192, elements: !96)
!96 = !{!97, !98}
!97 = !DISubrange(count: 2)
!98 = !DISubrange(count: 3)
!99 = !DIDerivedType(tag: DW_TAG_variable, name: "s", scope: !74, file: !1, line: 7, baseType: !12, flags: DIFlagStaticMember)
!100 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Tight", file: !1, line: 8, size: 64, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !101, identifier: "_ZTS5Tight")
!101 = !{!102, !103}
!102 = !DIDerivedType(tag: DW_TAG_member, name: "tail", scope: !100, file: !1, line: 8, baseType: !9, size: 64)
!103 = !DIDerivedType(tag: DW_TAG_member, name: "after", scope: !100, file: !1, line: 8, baseType: !14, size: 8, offset: 40)
!104 = !DICompositeType(tag: DW_TAG_structure_type, name: "Built", file: !1, line: 9, size: 64, flags: DIFlagFwdDecl | DIFlagNonTrivial, identifier: "_ZTS5Built")
!105 = !{!106, !107, !108, !109}
!106 = !DILocalVariable(name: "mixed", arg: 1, scope: !71, file: !1, line: 15, type: !74)
!107 = !DILocalVariable(name: "tight", arg: 2, scope: !71, file: !1, line: 15, type: !100)
!108 = !DILocalVariable(name: "built", arg: 3, scope: !71, file: !1, line: 15, type: !104)
!109 = !DILocalVariable(name: "sign", arg: 4, scope: !71, file: !1, line: 15, type: !3)
!110 = !DILocation(line: 0, scope: !71)
!111 = !DILocation(line: 15, column: 87, scope: !71)
!112 = distinct !DISubprogram(name: "others", scope: !1, file: !1, line: 16, type: !113, scopeLine: 16, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !131)
!113 = !DISubroutineType(types: !114)
!114 = !{null, !115, !118, !119, !120, !121, !124}
!115 = !DIDerivedType(tag: DW_TAG_typedef, name: "float3", file: !1, line: 12, baseType: !116)
!116 = !DICompositeType(tag: DW_TAG_array_type, baseType: !38, size: 128, flags: DIFlagVector, elements: !117)
!117 = !{!98}
!118 = !DIBasicType(name: "complex", size: 64, encoding: DW_ATE_complex_float)
!119 = !DIDerivedType(tag: DW_TAG_ptr_to_member_type, baseType: !12, size: 64, extraData: !41)
!120 = !DIBasicType(tag: DW_TAG_unspecified_type, name: "decltype(nullptr)")
!121 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !122, size: 64, dwarfAddressSpace: 1)
!122 = !DISubroutineType(types: !123)
!123 = !{null, !12}
!124 = !DIDerivedType(tag: DW_TAG_typedef, name: "Plain", file: !1, line: 11, baseType: !125)
!125 = distinct !DICompositeType(tag: DW_TAG_structure_type, file: !1, line: 11, size: 256, flags: DIFlagTypePassByValue, elements: !126, identifier: "_ZTS5Plain")
!126 = !{!127, !129}
!127 = !DIDerivedType(tag: DW_TAG_member, name: "h", scope: !125, file: !1, line: 11, baseType: !128, size: 16)
!128 = !DIBasicType(name: "_Float16", size: 16, encoding: DW_ATE_float)
!129 = !DIDerivedType(tag: DW_TAG_member, name: "wide", scope: !125, file: !1, line: 11, baseType: !130, size: 128, offset: 128)
!130 = !DIBasicType(name: "__int128", size: 128, encoding: DW_ATE_signed)
!131 = !{!132, !133, !134, !135, !136, !137}
!132 = !DILocalVariable(name: "v", arg: 1, scope: !112, file: !1, line: 16, type: !115)
!133 = !DILocalVariable(name: "z", arg: 2, scope: !112, file: !1, line: 16, type: !118)
!134 = !DILocalVariable(name: "member", arg: 3, scope: !112, file: !1, line: 16, type: !119)
!135 = !DILocalVariable(name: "none", arg: 4, scope: !112, file: !1, line: 16, type: !120)
!136 = !DILocalVariable(name: "function", arg: 5, scope: !112, file: !1, line: 16, type: !121)
!137 = !DILocalVariable(name: "plain", arg: 6, scope: !112, file: !1, line: 16, type: !124)
!138 = !DILocation(line: 0, scope: !112)
!139 = !DILocation(line: 16, column: 142, scope: !112)
!140 = distinct !DISubprogram(name: "assigned", scope: !1, file: !1, line: 17, type: !141, scopeLine: 17, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !144)
!141 = !DISubroutineType(types: !142)
!142 = !{null, !12, !12, !143}
!143 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !12, size: 64, dwarfAddressSpace: 1)
!144 = !{!145, !146, !147}
!145 = !DILocalVariable(name: "a", arg: 1, scope: !140, file: !1, line: 17, type: !12)
!146 = !DILocalVariable(name: "b", arg: 2, scope: !140, file: !1, line: 17, type: !12)
!147 = !DILocalVariable(name: "out", arg: 3, scope: !140, file: !1, line: 17, type: !143)
!148 = !DILocation(line: 0, scope: !140)
!149 = !DILocation(line: 17, column: 75, scope: !140)
!150 = !DILocation(line: 17, column: 80, scope: !140)
!151 = distinct !DISubprogram(name: "run<(lambda at src/kinds.cu:19:39), int, char>", linkageName: "_Z3runIZ4hostiPfEUlvE_JicEEvT_DpT0_", scope: !1, file: !1, line: 18, type: !152, scopeLine: 18, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, templateParams: !162, retainedNodes: !158)
!152 = !DISubroutineType(types: !153)
!153 = !{null, !154, !12, !14}
!154 = distinct !DICompositeType(tag: DW_TAG_class_type, file: !1, line: 19, size: 128, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !155)
!155 = !{!156, !157}
!156 = !DIDerivedType(tag: DW_TAG_member, name: "q", scope: !154, file: !1, line: 19, baseType: !37, size: 64)
!157 = !DIDerivedType(tag: DW_TAG_member, name: "z", scope: !154, file: !1, line: 19, baseType: !12, size: 32, offset: 64)
!158 = !{!159, !160, !161}
!159 = !DILocalVariable(name: "f", arg: 1, scope: !151, file: !1, line: 18, type: !154)
!160 = !DILocalVariable(name: "a", arg: 2, scope: !151, file: !1, line: 18, type: !12)
!161 = !DILocalVariable(name: "a", arg: 3, scope: !151, file: !1, line: 18, type: !14)
!162 = !{!163, !164}
!163 = !DITemplateTypeParameter(name: "F", type: !154)
!164 = !DITemplateValueParameter(tag: DW_TAG_GNU_template_parameter_pack, name: "A", value: !165)
!165 = !{!166, !167}
!166 = !DITemplateTypeParameter(type: !12)
!167 = !DITemplateTypeParameter(type: !14)
!168 = !DILocation(line: 0, scope: !151)
!169 = !DILocalVariable(name: "this", arg: 1, scope: !170, type: !177, flags: DIFlagArtificial | DIFlagObjectPointer)
!170 = distinct !DISubprogram(name: "operator()", linkageName: "_ZZ4hostiPfENKUlvE_clEv", scope: !154, file: !1, line: 19, type: !171, scopeLine: 19, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !175, retainedNodes: !176)
!171 = !DISubroutineType(types: !172)
!172 = !{null, !173}
!173 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !174, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer, dwarfAddressSpace: 1)
!174 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !154)
!175 = !DISubprogram(name: "operator()", scope: !154, file: !1, line: 19, type: !171, scopeLine: 19, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagOptimized)
!176 = !{!169}
!177 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !174, size: 64, dwarfAddressSpace: 1)
!178 = !DILocation(line: 0, scope: !170, inlinedAt: !179)
!179 = distinct !DILocation(line: 18, column: 67, scope: !151)
!180 = !DILocation(line: 19, column: 63, scope: !170, inlinedAt: !179)
!181 = !DILocation(line: 19, column: 61, scope: !170, inlinedAt: !179)
!182 = !DILocation(line: 18, column: 72, scope: !151)
