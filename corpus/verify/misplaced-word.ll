;--- misplaced-word for a flag
define void @f(float %x) {
  %a = fadd nsw float %x, %x
  ret void
}
;--- misplaced-word on a result
declare nounwind void @g()
;--- misplaced-word.fast-math-struct
declare { float, float } @g()
define void @f() {
  %a = call fast { float, float } @g()
  ret void
}
;--- misplaced-word.in-group
; since 8
attributes #0 = { nonnull nounwind }
;--- misplaced-word.repeated-flag
define void @f(i32* %p) {
  %a = getelementptr inbounds inbounds i32, i32* %p, i32 1
  ret void
}
;--- misplaced-word.captured-result
declare nocapture float @llvm.cos.f32(float)
;--- misplaced-word out of order
@g = unnamed_addr hidden global i8 0
