// kernels.ll is what clang 22 makes of this. The build does not read it.
//
//   clang-22 -O2 -fno-math-errno -S -emit-llvm --cuda-device-only -nogpuinc -nogpulib
//     --cuda-gpu-arch=sm_75 --cuda-feature=+ptx77 -o kernels.ll kernels.cu

// helpers.cu defines it.
extern "C" __attribute__((device)) float scaled_exp(float x, float scale);

// Adds the sum of exp(scale * x[i]) to *total. Each block has 256 threads.
extern "C" __attribute__((global, launch_bounds(256))) void sum_exp(float *total, const float *x, float scale, int n) {
  __attribute__((shared)) float partial[256];
  int thread = __nvvm_read_ptx_sreg_tid_x(), i = __nvvm_read_ptx_sreg_ctaid_x() * 256 + thread;
  partial[thread] = i < n ? scaled_exp(x[i], scale) : 0.0f;
#pragma nounroll
  for (int half = 128; half; half /= 2) {
    __syncthreads();
    if (thread < half) partial[thread] += partial[thread + half];
  }
  if (thread == 0) __nvvm_atom_add_gen_f(total, partial[0]);
}
