// With a CUDA toolkit, leave out these two lines, and clang's flags -nogpuinc and -nogpulib.
#include <__clang_cuda_builtin_vars.h>
#define __global__ __attribute__((global))

struct Affine {
  bool negate;
  double scale;
  float shift;
};

extern "C" __global__ void scale(float *values, unsigned count, Affine by) {
  unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) values[i] = (by.negate ? -values[i] : values[i]) * by.scale + by.shift;
}
