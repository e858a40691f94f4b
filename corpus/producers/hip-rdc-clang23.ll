; ModuleID = 'src/kernels.cu'
source_filename = "src/kernels.cu"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

%struct.Params = type { i8, double, [3 x i32] }
%struct.Wide = type { [4 x float], [48 x i8] }
%struct.Tight = type <{ i8, i32 }>
%struct.Empty = type { i8 }
%union.Either = type { double }

$_Z4fillIfLi2EEvPT_S0_ = comdat any

$_Z4fillIlLi3EEvPT_S0_ = comdat any

$_ZL10file_localPi.intern.34c074a1f4b28b80 = comdat any

$_ZN12_GLOBAL__N_17anon_nsEPi.intern.34c074a1f4b28b80 = comdat any

@counter = protected addrspace(1) externally_initialized global i32 0, align 4, !guid !0
@table = protected addrspace(4) externally_initialized constant [4 x float] [float 1.000000e+00, float 2.000000e+00, float 3.000000e+00, float 4.000000e+00], align 16, !guid !1
@_ZZ7boundedE1s = internal unnamed_addr addrspace(3) global [128 x float] undef, align 16, !guid !2
@address_of_declared = protected local_unnamed_addr addrspace(1) externally_initialized global ptr @declared_only, align 8, !guid !3
@__hip_cuid_34c074a1f4b28b80 = addrspace(1) global i8 0, !guid !4
@llvm.compiler.used = appending addrspace(1) global [5 x ptr] [ptr @_ZL10file_localPi.intern.34c074a1f4b28b80, ptr @_ZN12_GLOBAL__N_17anon_nsEPi.intern.34c074a1f4b28b80, ptr addrspacecast (ptr addrspace(1) @__hip_cuid_34c074a1f4b28b80 to ptr), ptr addrspacecast (ptr addrspace(1) @counter to ptr), ptr addrspacecast (ptr addrspace(4) @table to ptr)], section "llvm.metadata", !guid !5

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(none) uwtable
define hidden noundef float @_Z6helperf(float noundef %0) local_unnamed_addr #0 !guid !18 {
  %2 = tail call i32 @llvm.amdgcn.workitem.id.x()
  %3 = and i32 %2, 3
  %4 = zext nneg i32 %3 to i64
  %5 = getelementptr inbounds nuw [4 x i8], ptr addrspace(4) @table, i64 %4
  %6 = load float, ptr addrspace(4) %5, align 4, !tbaa !19
  %7 = fmul contract float %0, %6
  ret float %7
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #1

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) uwtable
define protected amdgpu_kernel void @saxpy(i32 noundef %0, float noundef %1, ptr addrspace(1) noalias nofree noundef readonly captures(none) %2, ptr addrspace(1) nofree noundef captures(none) %3) local_unnamed_addr #2 !guid !21 {
  %5 = tail call i32 @llvm.amdgcn.workitem.id.x()
  %6 = icmp slt i32 %5, %0
  br i1 %6, label %7, label %16

7:                                                ; preds = %4
  %8 = zext nneg i32 %5 to i64
  %9 = getelementptr inbounds nuw [4 x i8], ptr addrspace(1) %2, i64 %8
  %10 = load float, ptr addrspace(1) %9, align 4, !tbaa !19
  %11 = tail call contract noundef float @_Z6helperf(float noundef %10) #8
  %12 = fmul contract float %1, %11
  %13 = getelementptr inbounds nuw [4 x i8], ptr addrspace(1) %3, i64 %8
  %14 = load float, ptr addrspace(1) %13, align 4, !tbaa !19
  %15 = fadd contract float %14, %12
  store float %15, ptr addrspace(1) %13, align 4, !tbaa !19
  br label %16

16:                                               ; preds = %7, %4
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem: none) uwtable
define protected amdgpu_kernel void @no_args() local_unnamed_addr #3 !guid !22 {
  %1 = load i32, ptr addrspace(1) @counter, align 4, !tbaa !23
  %2 = add nsw i32 %1, 1
  store i32 %2, ptr addrspace(1) @counter, align 4, !tbaa !23
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) uwtable
define protected amdgpu_kernel void @scalars(i1 noundef %0, i8 noundef %1, i16 noundef %2, i64 noundef %3, double noundef %4, i8 noundef %5, i128 noundef %6, half noundef %7, ptr addrspace(1) nofree noundef nonnull writeonly align 4 captures(none) dereferenceable(4) initializes((0, 4)) %8) local_unnamed_addr #4 !guid !24 {
  %10 = zext i1 %0 to i64
  %11 = sext i8 %1 to i64
  %12 = add nsw i64 %11, %10
  %13 = zext i16 %2 to i64
  %14 = add nsw i64 %12, %13
  %15 = add nsw i64 %14, %3
  %16 = sitofp contract i64 %15 to double
  %17 = fadd contract double %4, %16
  %18 = uitofp i8 %5 to double
  %19 = fadd contract double %17, %18
  %20 = trunc i128 %6 to i32
  %21 = sitofp contract i32 %20 to double
  %22 = fadd contract double %19, %21
  %23 = fptosi double %22 to i32
  store i32 %23, ptr addrspace(1) %8, align 4, !tbaa !23
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) uwtable
define protected amdgpu_kernel void @by_value(i8 noundef %0, ptr addrspace(4) nofree noundef readonly byref(%struct.Params) align 8 captures(none) %1, ptr addrspace(4) nofree noundef readonly byref(%struct.Wide) align 64 captures(none) %2, ptr addrspace(4) nofree noundef readonly byref(%struct.Tight) align 1 captures(none) %3, ptr addrspace(1) nofree writeonly captures(none) initializes((0, 4)) %4, ptr addrspace(4) nofree noundef readnone byref(%struct.Empty) align 1 captures(none) %5, ptr addrspace(4) nofree noundef readonly byref(%union.Either) align 8 captures(none) %6, i32 noundef %7) local_unnamed_addr #4 !guid !25 {
  %9 = getelementptr inbounds nuw i8, ptr addrspace(4) %1, i64 8
  %10 = load double, ptr addrspace(4) %9, align 8, !amdgpu.noclobber !26
  %11 = getelementptr inbounds nuw i8, ptr addrspace(4) %2, i64 4
  %12 = load float, ptr addrspace(4) %11, align 4, !amdgpu.noclobber !26
  %13 = getelementptr inbounds nuw i8, ptr addrspace(4) %3, i64 1
  %14 = load i32, ptr addrspace(4) %13, align 1, !amdgpu.noclobber !26
  %15 = load i32, ptr addrspace(4) %6, align 8, !amdgpu.noclobber !26
  %16 = sitofp i8 %0 to double
  %17 = fadd contract double %10, %16
  %18 = fpext contract float %12 to double
  %19 = fadd contract double %17, %18
  %20 = sitofp contract i32 %14 to double
  %21 = fadd contract double %19, %20
  %22 = sitofp contract i32 %15 to double
  %23 = fadd contract double %21, %22
  %24 = sitofp contract i32 %7 to double
  %25 = fadd contract double %23, %24
  %26 = fptrunc contract double %25 to float
  store float %26, ptr addrspace(1) %4, align 4, !tbaa !19
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) uwtable
define protected amdgpu_kernel void @vectors(<3 x float> noundef %0, <4 x float> noundef %1, ptr addrspace(1) nofree noundef writeonly captures(none) initializes((0, 4)) %2) local_unnamed_addr #4 !guid !27 {
  %4 = extractelement <3 x float> %0, i64 0
  %5 = extractelement <4 x float> %1, i64 3
  %6 = fadd contract float %4, %5
  store float %6, ptr addrspace(1) %2, align 4, !tbaa !19
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) uwtable
define protected amdgpu_kernel void @grid_const(ptr addrspace(4) nofree noundef readonly byref(%struct.Params) align 8 captures(none) %0, ptr addrspace(1) nofree noundef writeonly captures(none) initializes((0, 8)) %1) local_unnamed_addr #4 !guid !28 {
  %3 = getelementptr inbounds nuw i8, ptr addrspace(4) %0, i64 8
  %4 = load double, ptr addrspace(4) %3, align 8, !amdgpu.noclobber !26
  store double %4, ptr addrspace(1) %1, align 8, !tbaa !29
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem: none) uwtable
define protected amdgpu_kernel void @bounded(ptr addrspace(1) nofree noundef captures(none) %0) local_unnamed_addr #5 !guid !31 {
  %2 = tail call i32 @llvm.amdgcn.workitem.id.x()
  %3 = zext nneg i32 %2 to i64
  %4 = getelementptr inbounds nuw [4 x i8], ptr addrspace(1) %0, i64 %3
  %5 = load float, ptr addrspace(1) %4, align 4, !tbaa !19
  %6 = getelementptr inbounds nuw [4 x i8], ptr addrspace(3) @_ZZ7boundedE1s, i32 %2
  store float %5, ptr addrspace(3) %6, align 4, !tbaa !19
  %7 = sub nsw i32 127, %2
  %8 = getelementptr inbounds [4 x i8], ptr addrspace(3) @_ZZ7boundedE1s, i32 %7
  %9 = load float, ptr addrspace(3) %8, align 4, !tbaa !19
  store float %9, ptr addrspace(1) %0, align 4, !tbaa !19
  ret void
}

; Function Attrs: mustprogress norecurse nounwind uwtable
define weak_odr protected amdgpu_kernel void @_Z4fillIfLi2EEvPT_S0_(ptr addrspace(1) noundef %0, float noundef %1) local_unnamed_addr #6 comdat !guid !32 {
  %3 = fmul contract float %1, 2.000000e+00
  %4 = tail call i32 @llvm.amdgcn.workitem.id.x()
  %5 = zext nneg i32 %4 to i64
  %6 = getelementptr inbounds nuw [4 x i8], ptr addrspace(1) %0, i64 %5
  store float %3, ptr addrspace(1) %6, align 4, !tbaa !19
  ret void
}

; Function Attrs: mustprogress norecurse nounwind uwtable
define weak_odr protected amdgpu_kernel void @_Z4fillIlLi3EEvPT_S0_(ptr addrspace(1) noundef %0, i64 noundef %1) local_unnamed_addr #6 comdat !guid !33 {
  %3 = mul nsw i64 %1, 3
  %4 = tail call i32 @llvm.amdgcn.workitem.id.x()
  %5 = zext nneg i32 %4 to i64
  %6 = getelementptr inbounds nuw [8 x i8], ptr addrspace(1) %0, i64 %5
  store i64 %3, ptr addrspace(1) %6, align 8, !tbaa !34
  ret void
}

; Function Attrs: mustprogress norecurse nounwind uwtable
define weak_odr amdgpu_kernel void @_ZL10file_localPi.intern.34c074a1f4b28b80(ptr addrspace(1) noundef %0) #6 comdat !guid !36 {
  store i32 1, ptr addrspace(1) %0, align 4, !tbaa !23
  ret void
}

; Function Attrs: mustprogress norecurse nounwind uwtable
define weak_odr amdgpu_kernel void @_ZN12_GLOBAL__N_17anon_nsEPi.intern.34c074a1f4b28b80(ptr addrspace(1) noundef %0) #6 comdat !guid !37 {
  store i32 2, ptr addrspace(1) %0, align 4, !tbaa !23
  ret void
}

; Function Attrs: convergent nounwind
declare protected amdgpu_kernel void @declared_only(ptr noundef) #7

attributes #0 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(none) uwtable "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx906" "uniform-work-group-size" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) uwtable "amdgpu-flat-work-group-size"="1,1024" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx906" "uniform-work-group-size" }
attributes #3 = { mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem: none) uwtable "amdgpu-flat-work-group-size"="1,1024" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx906" "uniform-work-group-size" }
attributes #4 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) uwtable "amdgpu-flat-work-group-size"="1,1024" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx906" "uniform-work-group-size" }
attributes #5 = { mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem: none) uwtable "amdgpu-flat-work-group-size"="1,1024" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx906" "uniform-work-group-size" }
attributes #6 = { mustprogress norecurse nounwind uwtable "amdgpu-flat-work-group-size"="1,1024" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx906" "uniform-work-group-size" }
attributes #7 = { convergent nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx906" "uniform-work-group-size" }
attributes #8 = { nounwind "uniform-work-group-size" }

!llvm.module.flags = !{!6, !7, !8, !9, !10, !11}
!llvm.ident = !{!12}
!llvm.errno.tbaa = !{!13}

!0 = !{i64 -6147318721905464440}
!1 = !{i64 8539373648025336234}
!2 = !{i64 -5550675221545080744}
!3 = !{i64 -3717408109707355925}
!4 = !{i64 -5374253661522617359}
!5 = !{i64 -8836116302723813610}
!6 = !{i32 1, !"amdhsa_code_object_version", i32 600}
!7 = !{i32 1, !"amdgpu_printf_kind", !"hostcall"}
!8 = !{i32 8, !"PIC Level", i32 2}
!9 = !{i32 7, !"uwtable", i32 2}
!10 = !{i32 1, !"ThinLTO", i32 0}
!11 = !{i32 1, !"EnableSplitLTOUnit", i32 1}
!12 = !{!"clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e)"}
!13 = !{!14, !15, i64 0}
!14 = !{!"__libc_errno", !15, i64 0}
!15 = !{!"int", !16, i64 0}
!16 = !{!"omnipotent char", !17, i64 0}
!17 = !{!"Simple C++ TBAA"}
!18 = !{i64 9092973273247571364}
!19 = !{!20, !20, i64 0}
!20 = !{!"float", !16, i64 0}
!21 = !{i64 1986753429275707623}
!22 = !{i64 -5437508746523870127}
!23 = !{!15, !15, i64 0}
!24 = !{i64 -5612456156190272433}
!25 = !{i64 2782018002043534513}
!26 = !{}
!27 = !{i64 -5673016940521893992}
!28 = !{i64 2671427786068742262}
!29 = !{!30, !30, i64 0}
!30 = !{!"double", !16, i64 0}
!31 = !{i64 -1045125039072947365}
!32 = !{i64 8238629644519397158}
!33 = !{i64 -2099166121941983575}
!34 = !{!35, !35, i64 0}
!35 = !{!"long", !16, i64 0}
!36 = !{i64 -3516566644556004619}
!37 = !{i64 7086056096500537368}

^0 = module: (path: "[Regular LTO]", hash: (0, 0, 0, 0, 0))
^1 = gv: (name: "saxpy", summaries: (function: (module: ^0, flags: (linkage: external, visibility: protected, notEligibleToImport: 1, live: 0, dsoLocal: 1, canAutoHide: 0, importType: definition, noRenameOnPromotion: 0), insts: 14, funcFlags: (readNone: 0, readOnly: 0, noRecurse: 1, returnDoesNotAlias: 0, noInline: 0, alwaysInline: 0, noUnwind: 1, mayThrow: 0, hasUnknownCall: 0, mustBeUnreachable: 0), calls: ((callee: ^8, tail: 1))))) ; guid = 1986753429275707623
^2 = gv: (name: "grid_const", summaries: (function: (module: ^0, flags: (linkage: external, visibility: protected, notEligibleToImport: 1, live: 0, dsoLocal: 1, canAutoHide: 0, importType: definition, noRenameOnPromotion: 0), insts: 4, funcFlags: (readNone: 0, readOnly: 0, noRecurse: 1, returnDoesNotAlias: 0, noInline: 0, alwaysInline: 0, noUnwind: 1, mayThrow: 0, hasUnknownCall: 0, mustBeUnreachable: 0)))) ; guid = 2671427786068742262
^3 = gv: (name: "by_value", summaries: (function: (module: ^0, flags: (linkage: external, visibility: protected, notEligibleToImport: 1, live: 0, dsoLocal: 1, canAutoHide: 0, importType: definition, noRenameOnPromotion: 0), insts: 20, funcFlags: (readNone: 0, readOnly: 0, noRecurse: 1, returnDoesNotAlias: 0, noInline: 0, alwaysInline: 0, noUnwind: 1, mayThrow: 0, hasUnknownCall: 0, mustBeUnreachable: 0)))) ; guid = 2782018002043534513
^4 = gv: (name: "declared_only") ; guid = 6127897143610357154
^5 = gv: (name: "_ZN12_GLOBAL__N_17anon_nsEPi.intern.34c074a1f4b28b80", summaries: (function: (module: ^0, flags: (linkage: weak_odr, visibility: default, notEligibleToImport: 1, live: 0, dsoLocal: 0, canAutoHide: 0, importType: definition, noRenameOnPromotion: 0), insts: 2, funcFlags: (readNone: 0, readOnly: 0, noRecurse: 1, returnDoesNotAlias: 0, noInline: 0, alwaysInline: 0, noUnwind: 1, mayThrow: 0, hasUnknownCall: 0, mustBeUnreachable: 0)))) ; guid = 7086056096500537368
^6 = gv: (name: "_Z4fillIfLi2EEvPT_S0_", summaries: (function: (module: ^0, flags: (linkage: weak_odr, visibility: protected, notEligibleToImport: 1, live: 0, dsoLocal: 1, canAutoHide: 0, importType: definition, noRenameOnPromotion: 0), insts: 6, funcFlags: (readNone: 0, readOnly: 0, noRecurse: 1, returnDoesNotAlias: 0, noInline: 0, alwaysInline: 0, noUnwind: 1, mayThrow: 0, hasUnknownCall: 0, mustBeUnreachable: 0)))) ; guid = 8238629644519397158
^7 = gv: (name: "table", summaries: (variable: (module: ^0, flags: (linkage: external, visibility: protected, notEligibleToImport: 1, live: 0, dsoLocal: 1, canAutoHide: 0, importType: definition, noRenameOnPromotion: 0), varFlags: (readonly: 1, writeonly: 0, constant: 1)))) ; guid = 8539373648025336234
^8 = gv: (name: "_Z6helperf", summaries: (function: (module: ^0, flags: (linkage: external, visibility: hidden, notEligibleToImport: 1, live: 0, dsoLocal: 1, canAutoHide: 0, importType: definition, noRenameOnPromotion: 0), insts: 7, funcFlags: (readNone: 1, readOnly: 0, noRecurse: 1, returnDoesNotAlias: 0, noInline: 1, alwaysInline: 0, noUnwind: 1, mayThrow: 0, hasUnknownCall: 0, mustBeUnreachable: 0), refs: (^7)))) ; guid = 9092973273247571364
^9 = gv: (name: "llvm.compiler.used", summaries: (variable: (module: ^0, flags: (linkage: appending, visibility: default, notEligibleToImport: 1, live: 1, dsoLocal: 0, canAutoHide: 0, importType: definition, noRenameOnPromotion: 0), varFlags: (readonly: 0, writeonly: 0, constant: 0), refs: (^17, ^5, ^7, ^10, ^15)))) ; guid = 9610627770985738006
^10 = gv: (name: "counter", summaries: (variable: (module: ^0, flags: (linkage: external, visibility: protected, notEligibleToImport: 1, live: 0, dsoLocal: 1, canAutoHide: 0, importType: definition, noRenameOnPromotion: 0), varFlags: (readonly: 1, writeonly: 1, constant: 0)))) ; guid = 12299425351804087176
^11 = gv: (name: "vectors", summaries: (function: (module: ^0, flags: (linkage: external, visibility: protected, notEligibleToImport: 1, live: 0, dsoLocal: 1, canAutoHide: 0, importType: definition, noRenameOnPromotion: 0), insts: 5, funcFlags: (readNone: 0, readOnly: 0, noRecurse: 1, returnDoesNotAlias: 0, noInline: 0, alwaysInline: 0, noUnwind: 1, mayThrow: 0, hasUnknownCall: 0, mustBeUnreachable: 0)))) ; guid = 12773727133187657624
^12 = gv: (name: "scalars", summaries: (function: (module: ^0, flags: (linkage: external, visibility: protected, notEligibleToImport: 1, live: 0, dsoLocal: 1, canAutoHide: 0, importType: definition, noRenameOnPromotion: 0), insts: 16, funcFlags: (readNone: 0, readOnly: 0, noRecurse: 1, returnDoesNotAlias: 0, noInline: 0, alwaysInline: 0, noUnwind: 1, mayThrow: 0, hasUnknownCall: 0, mustBeUnreachable: 0)))) ; guid = 12834287917519279183
^13 = gv: (name: "_ZZ7boundedE1s", summaries: (variable: (module: ^0, flags: (linkage: internal, visibility: default, notEligibleToImport: 1, live: 0, dsoLocal: 1, canAutoHide: 0, importType: definition, noRenameOnPromotion: 0), varFlags: (readonly: 1, writeonly: 1, constant: 0)))) ; guid = 12896068852164470872
^14 = gv: (name: "no_args", summaries: (function: (module: ^0, flags: (linkage: external, visibility: protected, notEligibleToImport: 1, live: 0, dsoLocal: 1, canAutoHide: 0, importType: definition, noRenameOnPromotion: 0), insts: 4, funcFlags: (readNone: 0, readOnly: 0, noRecurse: 1, returnDoesNotAlias: 0, noInline: 0, alwaysInline: 0, noUnwind: 1, mayThrow: 0, hasUnknownCall: 0, mustBeUnreachable: 0), refs: (^10)))) ; guid = 13009235327185681489
^15 = gv: (name: "__hip_cuid_34c074a1f4b28b80", summaries: (variable: (module: ^0, flags: (linkage: external, visibility: default, notEligibleToImport: 1, live: 0, dsoLocal: 0, canAutoHide: 0, importType: definition, noRenameOnPromotion: 0), varFlags: (readonly: 1, writeonly: 1, constant: 0)))) ; guid = 13072490412186934257
^16 = gv: (name: "address_of_declared", summaries: (variable: (module: ^0, flags: (linkage: external, visibility: protected, notEligibleToImport: 1, live: 0, dsoLocal: 1, canAutoHide: 0, importType: definition, noRenameOnPromotion: 0), varFlags: (readonly: 1, writeonly: 1, constant: 0), refs: (^4)))) ; guid = 14729335964002195691
^17 = gv: (name: "_ZL10file_localPi.intern.34c074a1f4b28b80", summaries: (function: (module: ^0, flags: (linkage: weak_odr, visibility: default, notEligibleToImport: 1, live: 0, dsoLocal: 0, canAutoHide: 0, importType: definition, noRenameOnPromotion: 0), insts: 2, funcFlags: (readNone: 0, readOnly: 0, noRecurse: 1, returnDoesNotAlias: 0, noInline: 0, alwaysInline: 0, noUnwind: 1, mayThrow: 0, hasUnknownCall: 0, mustBeUnreachable: 0)))) ; guid = 14930177429153546997
^18 = gv: (name: "_Z4fillIlLi3EEvPT_S0_", summaries: (function: (module: ^0, flags: (linkage: weak_odr, visibility: protected, notEligibleToImport: 1, live: 0, dsoLocal: 1, canAutoHide: 0, importType: definition, noRenameOnPromotion: 0), insts: 6, funcFlags: (readNone: 0, readOnly: 0, noRecurse: 1, returnDoesNotAlias: 0, noInline: 0, alwaysInline: 0, noUnwind: 1, mayThrow: 0, hasUnknownCall: 0, mustBeUnreachable: 0)))) ; guid = 16347577951767568041
^19 = gv: (name: "bounded", summaries: (function: (module: ^0, flags: (linkage: external, visibility: protected, notEligibleToImport: 1, live: 0, dsoLocal: 1, canAutoHide: 0, importType: definition, noRenameOnPromotion: 0), insts: 11, funcFlags: (readNone: 0, readOnly: 0, noRecurse: 1, returnDoesNotAlias: 0, noInline: 0, alwaysInline: 0, noUnwind: 1, mayThrow: 0, hasUnknownCall: 0, mustBeUnreachable: 0), refs: (^13)))) ; guid = 17401619034636604251
^20 = flags: 8
^21 = blockcount: 0
