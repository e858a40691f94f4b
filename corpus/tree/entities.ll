; Each kind of top-level entity, as LLVM 22 reads it.
source_filename = "entities.c"
target triple = "nvptx64-nvidia-cuda"
module asm "// one"
%packed = type <{ i8, target("spirv.Image", float, 1, 0) }>
%hidden = type opaque
$shared = comdat largest
@text = private unnamed_addr addrspace(4) constant [3 x i8] c"a\0A\00", section ".names", align 1
@0 = weak_odr thread_local(localexec) global <{ i8, double }> <{ i8 -1, double 2.5 }>, comdat($shared), !note !1
@outside = external global %hidden
@place = global ptr blockaddress(@shared, %again)
@twin = internal alias i8, getelementptr (i8, ptr @place, i64 1)
@picked = ifunc void (), ptr @pick

declare !note !1 noalias ptr @declared()

define ptr @pick() {
  ret ptr @declared
}

define linkonce_odr hidden cc 71 void @shared(ptr byval({ i32 }) align 4 %s, i8 zeroext) local_unnamed_addr "own"="1" #0 section "s" comdat align 16 !dbg !5 {
  br label %again
again:
    #dbg_value(i8 %0, !6, !DIExpression(DW_OP_plus_uconst, 4), !DILocation(line: 2, scope: !5))
  br label %again
}

attributes #0 = { nounwind memory(argmem: read) alignstack=8 "k\65y"="v" }

!llvm.module.flags = !{!0}
!llvm.dbg.cu = !{!2}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !{null, !{}, ptr addrspace(4) @text, float 1.0}
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, isOptimized: true)
!3 = !DIFile(filename: "a \22b\22.c", directory: "")
!4 = !DISubroutineType(types: !{null})
!5 = distinct !DISubprogram(name: "shared", type: !4, flags: DIFlagPrototyped | DIFlagArtificial, spFlags: DISPFlagDefinition, unit: !2)
!6 = !DILocalVariable(name: "n", arg: 2, scope: !5, type: !DIBasicType(name: "char", size: 8), align: 8)
