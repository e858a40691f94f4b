;--- undefined local
define void @f(i32 %i) {
  %sum = add i32 %i, 1
  %b = add i32 %summ, 1
  ret void
}
;--- undefined symbol
@counter = global i32 0
define void @f() {
  store i32 1, i32* @countr
  ret void
}
;--- undefined type
@g = external global %T
;--- undefined node
!list = !{!1}
;--- undefined comdat
@g = global i8 0, comdat($other)
;--- undefined.old-intrinsic
; since 8
define void @f(float %x) {
  %a = call float @llvm.nvvm.atomic.load.add.f32.p0(float* null, float %x)
  ret void
}
