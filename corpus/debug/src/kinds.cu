#include "../../producers/src/shim.h"
struct One { float *p; };
struct Empty {};
struct Two { int a; float b; };
struct Tail { Tail() = default; int i = 0; char c; };
struct Near { char c; };
struct Mixed : Near, Empty { short c; union { float f; struct { short x : 5, y; }; unsigned top : 4; }; int grid[2][3]; static int s; };
struct Tight { [[no_unique_address]] Tail tail; char after; };
struct Built { Built(); int hidden; float more; };
struct Node { Node *next; };
typedef struct { _Float16 h; __int128 wide; } Plain;
typedef float float3 __attribute__((ext_vector_type(3)));
enum Sign : long { Least = -9223372036854775807 - 1, Most = 9223372036854775807 };
extern "C" __global__ void coerced(One one, Empty empty, Two two, bool flag, int &ref, int, const Node *__restrict__ node) { if (flag) *one.p = two.a + ref; }
extern "C" __global__ void records(Mixed mixed, Tight tight, Built built, Sign sign) {}
extern "C" __global__ void others(float3 v, _Complex float z, int Two::*member, decltype(nullptr) none, void (*function)(int), Plain plain) {}
extern "C" __global__ void assigned(int a, int b, int *out) { a = b; *out = a; }
template <class F, class... A> __global__ void run(F f, A... a) { f(); }
void host(int z, float *q) { auto l = [=] __device__() { *q = z; }; (void)run<decltype(l), int, char>; }
