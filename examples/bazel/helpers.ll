target triple = "nvptx64-nvidia-cuda"

define void @update(float %a, ptr %x, ptr %y) {
  %from = load float, ptr %x
  %onto = load float, ptr %y
  %sum = call float @llvm.fma.f32(float %a, float %from, float %onto)
  store float %sum, ptr %y
  ret void
}

declare float @llvm.fma.f32(float, float, float)
