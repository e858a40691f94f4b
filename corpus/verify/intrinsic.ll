;--- intrinsic of another type
declare float @llvm.ctpop.f32(float)
define void @f(float %x) {
  %a = call float @llvm.ctpop.f32(float %x)
  ret void
}
;--- intrinsic with a body
define void @llvm.own() {
  ret void
}
;--- intrinsic.unused
declare void @llvm.trap(i32)
;--- intrinsic.stored
declare void @llvm.trap()
@g = global void ()* @llvm.trap
;--- intrinsic.stored-unknown
declare void @llvm.genx.own()
@g = global void ()* @llvm.genx.own
;--- intrinsic.va-start
declare void @llvm.va_start(i8*)
define void @f(i8* %q) {
  call void @llvm.va_start(i8* %q)
  ret void
}
;--- intrinsic.bswap
declare i8 @llvm.bswap.i8(i8)
define void @f() {
  %a = call i8 @llvm.bswap.i8(i8 1)
  ret void
}
;--- intrinsic.prefetch-cache
declare void @llvm.prefetch(i8*, i32, i32, i32)
define void @f(i8* %q) {
  call void @llvm.prefetch(i8* %q, i32 0, i32 0, i32 2)
  ret void
}
;--- intrinsic.masked-alignment
declare void @llvm.masked.store.v2i8.p0v2i8(<2 x i8>, <2 x i8>*, i32, <2 x i1>)
define void @f() {
  call void @llvm.masked.store.v2i8.p0v2i8(<2 x i8> undef, <2 x i8>* null, i32 3, <2 x i1> undef)
  ret void
}
;--- intrinsic.ptrmask
declare i8* @llvm.ptrmask.p0.v2i64(i8*, <2 x i64>)
define void @f(i8* %q) {
  %a = call i8* @llvm.ptrmask.p0.v2i64(i8* %q, <2 x i64> undef)
  ret void
}
;--- intrinsic.thread-local
declare i8* @llvm.threadlocal.address.p0(i8*)
define void @f(i8* %q) {
  %a = call i8* @llvm.threadlocal.address.p0(i8* %q)
  ret void
}
;--- intrinsic.statepoint
declare token @llvm.experimental.gc.statepoint.p0f_isVoidf(i64, i32, void ()*, i32, i32, ...)
define void @f() gc "statepoint-example" {
  %t = call token (i64, i32, void ()*, i32, i32, ...) @llvm.experimental.gc.statepoint.p0f_isVoidf(i64 0, i32 0, void ()* @f, i32 0, i32 0, i32 0, i32 0)
  ret void
}
;--- intrinsic.access-index
declare i8* @llvm.preserve.array.access.index.p0i8.p0i8(i8*, i32, i32)
define void @f(i8* %q) {
  %a = call i8* @llvm.preserve.array.access.index.p0i8.p0i8(i8* %q, i32 0, i32 0)
  ret void
}
;--- intrinsic.exclusive
declare i32 @llvm.arm.ldrex.p0i8(i8*)
define void @f(i8* %q) {
  %a = call i32 @llvm.arm.ldrex.p0i8(i8* %q)
  ret void
}
;--- intrinsic.converted-lanes
declare <2 x i64> @llvm.llrint.v2i64.f32(float)
define void @f(float %x) {
  %a = call <2 x i64> @llvm.llrint.v2i64.f32(float %x)
  ret void
}
;--- intrinsic.integer-reduction
declare float @llvm.vector.reduce.add.v2f32(<2 x float>)
define void @f() {
  %a = call float @llvm.vector.reduce.add.v2f32(<2 x float> undef)
  ret void
}
;--- intrinsic.exec-input
declare void @llvm.amdgcn.init.exec.from.input(i32, i32)
define void @f(i32 %i) {
  call void @llvm.amdgcn.init.exec.from.input(i32 %i, i32 0)
  ret void
}
;--- intrinsic.chain
declare void @llvm.amdgcn.cs.chain.p0.i32.i32.i32(i8*, i32, i32, i32, i32, ...)
define amdgpu_cs void @f() {
  call void (i8*, i32, i32, i32, i32, ...) @llvm.amdgcn.cs.chain.p0.i32.i32.i32(i8* null, i32 0, i32 inreg 0, i32 0, i32 0)
  ret void
}
;--- intrinsic.atomic-element
declare void @llvm.memset.element.unordered.atomic.p0i8.i32(i8*, i8, i32, i32)
define void @f(i8* %q) {
  call void @llvm.memset.element.unordered.atomic.p0i8.i32(i8* align 4 %q, i8 0, i32 3, i32 3)
  ret void
}
;--- intrinsic.compared-bits
declare i1 @llvm.scmp.i1.i8(i8, i8)
define void @f() {
  %a = call i1 @llvm.scmp.i1.i8(i8 0, i8 1)
  ret void
}
;--- intrinsic.landing
declare i32 @llvm.callbr.landingpad.i32(i32)
define void @f(i32 %x) {
  %a = call i32 @llvm.callbr.landingpad.i32(i32 %x)
  ret void
}
;--- intrinsic.entry-token
declare token @llvm.experimental.convergence.entry()
define void @f() convergent {
  br label %next
next:
  %t = call token @llvm.experimental.convergence.entry()
  ret void
}
;--- intrinsic.late-token
declare token @llvm.experimental.convergence.entry()
declare token @llvm.experimental.convergence.anchor()
define void @f() convergent {
  %a = call token @llvm.experimental.convergence.anchor()
  %t = call token @llvm.experimental.convergence.entry()
  ret void
}
