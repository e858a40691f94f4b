;--- attachment of a range on a store
define void @f(i32* %p) {
  store i32 0, i32* %p, !range !0
  ret void
}
!0 = !{i32 0, i32 1}
;--- attachment of a range of another type
define void @f(i32* %p) {
  %a = load i32, i32* %p, !range !0
  ret void
}
!0 = !{i64 0, i64 1}
;--- attachment.tbaa-place
; since 7
define void @f(i32 %i) {
  %a = add i32 %i, 1, !tbaa !0
  ret void
}
!0 = !{!1, !1, i64 0}
!1 = !{!"int", !2}
!2 = !{!"root"}
;--- attachment.tbaa
; since 7
define void @f(i32* %p) {
  store i32 0, i32* %p, !tbaa !0
  ret void
}
!0 = !{!1, !3, i64 0}
!1 = !{!"int", !2}
!2 = !{!"root"}
!3 = !{!"float", !2}
;--- attachment.invariant-group
define void @f(i32 %i) {
  %a = add i32 %i, 1, !invariant.group !0
  ret void
}
!0 = !{}
;--- attachment.mmra
define void @f(i32 %i) {
  %a = add i32 %i, 1, !mmra !0
  ret void
}
!0 = !{}
;--- attachment.memprof
define void @f() {
  call void @f(), !memprof !0
  ret void
}
!0 = !{}
;--- attachment.nonnull
define void @f() {
  %a = load i8*, i8** null, !nonnull !0
  ret void
}
!0 = !{i32 1}
;--- attachment.annotation
define void @f() {
  ret void, !annotation !0
}
!0 = !{}
;--- attachment.access-group
define void @f(i32* %p) {
  store i32 0, i32* %p, !llvm.access.group !0
  ret void
}
!0 = !{!"group"}
;--- attachment.scopes
; since 12
define void @f(i32* %p) {
  store i32 0, i32* %p, !alias.scope !0
  ret void
}
!0 = !{!"scope"}
;--- attachment.profile
define void @f(i1 %c) {
  br i1 %c, label %a, label %a, !prof !0
a:
  ret void
}
!0 = !{!"branch_weights", i32 1}
;--- attachment.expected-weights
define void @f(i1 %c) {
  br i1 %c, label %a, label %a, !prof !0
a:
  ret void
}
!0 = !{!"branch_weights", !"expected", i32 1, i32 2}
;--- attachment.kcfi-type
define void @f() !kcfi_type !0 {
  ret void
}
!0 = !{i64 1}
;--- attachment.associated
@g = global i8 0, !associated !0
!0 = !{i32 1}
;--- attachment.absolute-symbol
@g = external global i8, !absolute_symbol !0
!0 = !{i64 1}
;--- attachment.profile-kind
define void @f(i32* %p) {
  store i32 0, i32* %p, !prof !0
  ret void
}
!0 = !{!"sunshine", i32 1}
;--- attachment.address-spaces
define void @f(i32* %p) {
  store i32 0, i32* %p, !noalias.addrspace !0
  ret void
}
!0 = !{}
;--- attachment.equal-bounds
define void @f(i32* %p) {
  %a = load i32, i32* %p, !range !0
  ret void
}
!0 = !{i32 5, i32 5}
