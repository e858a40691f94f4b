;--- convention of a kernel with a result
declare amdgpu_kernel i32 @g()
;--- convention.called-kernel
declare amdgpu_kernel void @g()
define void @f() {
  call amdgpu_kernel void @g()
  ret void
}
;--- convention.amdgpu-byval
; since 11
declare amdgpu_kernel void @g(i8* byval(i8))
;--- convention.interrupt-frame
declare x86_intrcc void @g(i8*)
;--- convention.called-chain
declare amdgpu_cs_chain void @g()
define void @f() {
  call amdgpu_cs_chain void @g()
  ret void
}
;--- convention.called-ptx-kernel
declare ptx_kernel void @g()
define void @f() {
  call ptx_kernel void @g()
  ret void
}
