;--- address-space of a callee
declare void @g() addrspace(1)
define void @f() {
  call void @g()
  ret void
}
;--- address-space.stack
define void @f() {
  %a = alloca i32, addrspace(5)
  ret void
}
;--- address-space.amdgpu-stack
target triple = "amdgcn-amd-amdhsa"
define void @f() {
  %a = alloca i32
  ret void
}
