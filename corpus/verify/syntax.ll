;--- syntax of an instruction
define void @f(i32 %i) {
  %a = add i32 %i 1
  ret void
}
;--- syntax of a named store
define void @f(i32* %p) {
  %a = store i32 1, i32* %p
  ret void
}
;--- syntax of a clause
define void @f(i32 %i) {
  %a = add i32 %i, 1, align 4
  ret void
}
;--- syntax of a function type
@g = global void (i32 %a)* null
;--- syntax.align-parentheses
declare void @g(i8* align(4))
;--- syntax.inrange-bounds
@a = global [2 x i8] zeroinitializer
@g = global i8* getelementptr inrange(0, 1) ([2 x i8], [2 x i8]* @a, i32 0, i32 0)
;--- syntax.inrange-index
@a = global [2 x i8] zeroinitializer
@g = global i8* getelementptr ([2 x i8], [2 x i8]* @a, i32 0, inrange i32 0)
;--- syntax.late-target
; since 11
@g = global i8 0
target triple = "nvptx64"
;--- syntax.assembly-options
module asm(target_cpu: "x86-64") "nop"
;--- syntax.ifunc-attachment
@i = ifunc void (), void ()* ()* @f, !note !0
define void ()* @f() {
  ret void ()* null
}
!0 = !{}
;--- syntax.mixed-debug-forms
; since 19
declare void @llvm.dbg.value(metadata, metadata, metadata)
define void @f() {
  #dbg_label(!0, !0)
  call void @llvm.dbg.value(metadata i32 0, metadata !0, metadata !0)
  ret void
}
!0 = !{}
