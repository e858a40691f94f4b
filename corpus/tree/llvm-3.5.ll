; The forms from before LLVM 3.7.
%S = type { i32, float }
declare i32 @printf(i8*, ...)
declare i32 @personality(...)
define float @old(%S addrspace(1)* %s, i32 ()* %f) {
  %field = getelementptr inbounds %S addrspace(1)* %s, i32 0, i32 1
  %value = load float addrspace(1)* %field, !tbaa !0
  %slot = alloca i8
  call i32 (i8*, ...)* @printf(i8* %slot)
  invoke i32 ()* %f() to label %3 unwind label %pad
  ret float %value
pad:
  %caught = landingpad i32 personality i32 (...)* @personality cleanup
  unreachable
}
!0 = metadata !{metadata !"float", metadata !0, i64 0}
