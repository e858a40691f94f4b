target triple = "nvptx64-nvidia-cuda"

declare void @update(float, ptr, ptr)

define ptx_kernel void @saxpy(i32 %n, float %a, ptr %x, ptr %y) {
  call void @update(float %a, ptr %x, ptr %y)
  ret void
}
