#include "../../producers/src/shim.h"
typedef unsigned long size_t;
namespace sim {
enum class Act : unsigned char { None, Relu = 200 };
union Scalar { float f; int i; };
struct Epilogue { Act act; bool hasBias; Scalar alpha; };
struct Shape { size_t m, n; };
struct Params : Shape { Epilogue ep; unsigned stages : 3; int skew : 9; };
template <class T, int N> __global__ void gemm(const Params p, T *out) { *out = p.ep.alpha.f * p.m; }
template __global__ void gemm<float, 16>(Params, float *);
}
