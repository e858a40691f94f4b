;--- attribute on another type
declare void @g(i32 nonnull)
;--- attribute that needs another
declare void @g() optnone
;--- attribute with its opposite
declare void @g(i8 zeroext signext)
;--- attribute on two parameters
declare void @g(i8* nest, i8* nest)
;--- attribute.naked
define void @f(i32 %i) naked {
  %a = add i32 %i, 1
  ret void
}
;--- attribute.swifterror-alloca
define void @f() {
  %a = alloca swifterror i32
  ret void
}
;--- attribute.function-accesses
declare void @g() readnone readonly
;--- attribute.immarg-range
declare void @llvm.own(i32 immarg range(i32 0, 4))
;--- attribute.huge-argument
; since 14
declare void @g([4294967296 x i8]* byval([4294967296 x i8]))
;--- attribute.vscale-powers
declare void @g() vscale_range(3, 6)
;--- attribute.denormal-fp-math
declare void @g() "denormal-fp-math"="maybe"
;--- attribute.frame-pointer
declare void @g() "frame-pointer"="maybe"
;--- attribute.reserved-frame-pointer
declare void @g() "frame-pointer"="reserved"
;--- attribute.unreserved-frame-pointer
declare void @g() "frame-pointer"="non-leaf-no-reserve"
;--- attribute.approx-func-fp-math
declare void @g() "approx-func-fp-math"="maybe"
;--- attribute.less-precise-fpmad
declare void @g() "less-precise-fpmad"="maybe"
;--- attribute.no-infs-fp-math
declare void @g() "no-infs-fp-math"="maybe"
;--- attribute.no-inline-line-tables
declare void @g() "no-inline-line-tables"="maybe"
;--- attribute.no-jump-tables
declare void @g() "no-jump-tables"="maybe"
;--- attribute.no-nans-fp-math
declare void @g() "no-nans-fp-math"="maybe"
;--- attribute.no-signed-zeros-fp-math
declare void @g() "no-signed-zeros-fp-math"="maybe"
;--- attribute.profile-sample-accurate
declare void @g() "profile-sample-accurate"="maybe"
;--- attribute.unsafe-fp-math
declare void @g() "unsafe-fp-math"="maybe"
;--- attribute.use-sample-profile
declare void @g() "use-sample-profile"="maybe"
;--- attribute.sign-return-address
declare void @g() "sign-return-address"="maybe"
;--- attribute.sign-return-address-key
declare void @g() "sign-return-address"="all" "sign-return-address-key"="maybe"
;--- attribute.branch-target-enforcement
declare void @g() "branch-target-enforcement"="maybe"
;--- attribute.patchable-function-entry
declare void @g() "patchable-function-entry"="maybe"
;--- attribute.patchable-function-prefix
declare void @g() "patchable-function-prefix"="maybe"
;--- attribute.warn-stack-size
declare void @g() "warn-stack-size"="maybe"
;--- attribute.aligned-call
; since 7
define void @f() {
  call void @f() align 8
  ret void
}
;--- attribute.swifterror-source
declare void @g(i8** swifterror)
define void @f(i8** %p) {
  call void @g(i8** swifterror %p)
  ret void
}
;--- attribute that neither a call nor its callee has
declare void @g(i8**)
define void @f(i8** swifterror %p) {
  call void @g(i8** %p)
  ret void
}
