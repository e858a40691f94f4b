// clang-22 -x hip --offload-arch=gfx90a --cuda-device-only -nogpuinc -nogpulib -O1 -g -fstandalone-debug
//   -fdebug-compilation-dir=. -S -emit-llvm, with and without -DNEW. Only the host of `same` does not break.
#define KERNEL extern "C" __attribute__((global)) void
struct A { int x; };
struct B { int x; };
struct Hidden;
struct Edge;
struct Node { Edge *edges; Node *next; };
struct Ring { Ring *next; Hidden *hidden; };
#ifdef NEW
struct Pointee { float x; int n; };
struct Derived : B, A {};
struct Narrow { _BitInt(37) x; };
struct Edge { Node *to; float weight; };
enum Mode { Fast = 1, Exact = 3 };
struct Shared : virtual B, virtual A {};
#else
struct Pointee { int n; float x; };
struct Derived : A, B {};
struct Narrow { _BitInt(64) x; };
struct Edge { Node *to; int weight; };
enum Mode { Fast = 1, Exact = 2 };
struct Shared : virtual A, virtual B {};
#endif
KERNEL pointee(Pointee *p) {}
KERNEL bases(Derived d) {}
KERNEL narrow(Narrow n) {}
KERNEL cycle(Node n) {}
KERNEL again(Node **n) {}
KERNEL mode(Mode *m) {}
KERNEL virtuals(Shared *s) {}
KERNEL same(Ring *r) {}
