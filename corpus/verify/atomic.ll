;--- atomic load that releases
define void @f(i32* %p) {
  %a = load atomic i32, i32* %p release, align 4
  ret void
}
;--- atomic sum of floats
define void @f(float %x) {
  %a = atomicrmw add float* null, float %x monotonic
  ret void
}
;--- atomic.aligned
define void @f(i32* %p) {
  %a = atomicrmw add i32* %p, i32 1 monotonic, align 4
  ret void
}
;--- atomic.vector
define void @f() {
  %a = load atomic <2 x i32>, <2 x i32>* null monotonic, align 8
  ret void
}
;--- atomic.stronger-failure
define void @f(i32* %p) {
  %a = cmpxchg i32* %p, i32 0, i32 1 monotonic seq_cst
  ret void
}
;--- atomic.exchanged-vector
define void @f() {
  %a = atomicrmw xchg <2 x float>* null, <2 x float> undef monotonic
  ret void
}
;--- atomic.float-vector
define void @f() {
  %a = atomicrmw fadd <2 x float>* null, <2 x float> undef monotonic
  ret void
}
;--- atomic.integer-vector
define void @f() {
  %a = atomicrmw add <2 x i32>* null, <2 x i32> undef monotonic
  ret void
}
