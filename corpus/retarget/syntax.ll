; Each construct that is only respelt, and the comments around it.
target datalayout = "e-m:e-Fn32-i64:64-G1"

%node = type { ptr, ; the next
               [2 x ptr addrspace(3)] }
%pair = type { i32, i32 }

$once = comdat any

@3 = internal global %node { ptr @3, [2 x ptr addrspace(3)] [ptr addrspace(3) @shared, ; not zero
                                                              ptr addrspace(3) poison] }, no_sanitize_address
@shared = addrspace(3) global [4 x i32] zeroinitializer, align 16
@inside = global ptr getelementptr inbounds nuw inrange(-8, 8) (%node, ptr @3, i64 0, i32 1), !dbg !8
@same = alias void (ptr, ptr), ptr @copy
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 1, ptr @start, ptr null }]

define linkonce_odr void @start() #0 comdat($once) {
  ret void
}

define void @copy(ptr dead_on_unwind noalias writable sret(%pair) %0, ptr byval(%pair) align(8) captures(none) %4) #1 !dbg !4 {
  %7 = alloca %pair, align 4
    #dbg_declare(ptr %7, !6, !DIExpression(), !7) ; after a record
  call void @llvm.lifetime.start.p0(ptr %7), !dbg !7
  call void @llvm.memcpy.p0.p0.i64(/* to */ ptr %0, /* from */ ptr %4, i64 8, i1 false) ; after two
  br label %10

10:                                               ; the loop
  %11 = phi i32 [ 0, %5 ], [ %13, %10 ]
  %13 = or disjoint i32 %11, 1
  %14 = icmp samesign ult i32 %13, 9
  br i1 %14, label %10, label %20, !llvm.loop !10

20: ret void
}

/* A comment
   of two lines */
define noundef nofpclass(snan) <2 x double> @numbers(<2 x float> %x, ptr %f, i32 range(i32 0, 9) %n) personality ptr @start {
  %a = fneg nnan <2 x float> %x
  %b = fpext nnan <2 x float> %a to <2 x double>
  %c = fmul <2 x double> %b, splat (double 2.500000e+00)
  %d = freeze <2 x double> %c
  %small = trunc nuw i32 %n to i8
  %wide = zext nneg i8 %small to i64
  %positive = icmp sgt i64 %wide, 0
  %e = select nsz i1 %positive, <2 x double> %d, <2 x double> poison
  %t.0 = call i32 (i32, ...) %f(i32 %n, ptr @inside)
  call void @start(i32 %t.0)
  %old = cmpxchg ptr @inside, ptr null, ptr %f monotonic acquire, align 8
  ret <2 x double> %e
}

attributes #0 = { nocreateundeforpoison memory(none) }
attributes #1 = { mustprogress nofree nounwind null_pointer_is_valid uwtable(sync) "frame-pointer"="reserved" }

!llvm.module.flags = !{!0, !1}
!llvm.dbg.cu = !{!2}

!0 = !{i32 8, !"PIC Level", i32 2}
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, emissionKind: FullDebug) ; after a node
!3 = !DIFile(filename: "a;b.c", directory: "/*")
!4 = distinct !DISubprogram(name: "copy", file: !3, type: !5, spFlags: DISPFlagDefinition, unit: !2)
!5 = !DISubroutineType(types: !{})
!6 = !DILocalVariable(name: "own", scope: !4, file: !3)
!7 = !DILocation(line: 1, scope: !4)
!8 = !DIGlobalVariableExpression(var: !9, expr: !DIExpression())
!9 = distinct !DIGlobalVariable(name: "inside", scope: !2, type: !11, isLocal: false, isDefinition: true)
!11 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!10 = distinct !{!10, !7}
