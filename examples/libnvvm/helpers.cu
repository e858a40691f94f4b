// helpers.ll is what clang 22 makes of this, with the flags that kernels.cu gives. The build does not read it.

extern "C" __attribute__((device)) float scaled_exp(float x, float scale) { return __builtin_expf(scale * x); }

// No kernel calls this one, so it does not reach the PTX.
extern "C" __attribute__((device)) float scaled_root(float x, float scale) { return __builtin_sqrtf(scale * x); }
