;--- bundle twice
define void @f() {
  call void @f() [ "deopt"(), "deopt"() ]
  ret void
}
;--- bundle.second-guard
define void @f() {
  call void @f() [ "gc-live"(), "gc-live"() ]
  ret void
}
;--- bundle.second-ptrauth
define void @f() {
  call void null() [ "ptrauth"(i32 0, i64 0), "ptrauth"(i32 0, i64 0) ]
  ret void
}
;--- bundle.second-kcfi
define void @f() {
  call void null() [ "kcfi"(i32 0), "kcfi"(i32 0) ]
  ret void
}
;--- bundle.second-token
declare token @llvm.experimental.convergence.anchor()
define void @f() convergent {
  %t = call token @llvm.experimental.convergence.anchor()
  call void @f() [ "convergencectrl"(token %t), "convergencectrl"(token %t) ]
  ret void
}
;--- bundle.assumed
declare void @llvm.assume(i1)
define void @f() {
  call void @llvm.assume(i1 true) [ "sunshine"() ]
  ret void
}
