; What LLVM 23 adds.
target datalayout = "e-ve-p1(global):64:64"
define void @new(ptr addrspace("global") %p, <2 x float> %v) {
  %byte = load b8, ptr addrspace("global") %p
  store float -inf, ptr addrspace(1) %p
  store float +nan(0x1), ptr addrspace(1) %p
  store float f0x3EAAAAAB, ptr addrspace(1) %p
  store double 0x1.8p+1, ptr addrspace(1) %p
  %old = atomicrmw volatile elementwise fadd ptr addrspace(1) %p, <2 x float> %v monotonic
  %wide = uitofp nnan nneg i8 1 to float
  ret void
}
