// differs from clang: it does not finish
// compile only
#define DOUBLE(kind, inner, outer) kind outer { kind inner a, b; };
#define TIMES_16(kind, name) \
  DOUBLE(kind, name, name##a) DOUBLE(kind, name##a, name##b) DOUBLE(kind, name##b, name##c) DOUBLE(kind, name##c, name##x)
#define TIMES_65536(kind, name) TIMES_16(kind, name) TIMES_16(kind, name##x) TIMES_16(kind, name##xx) TIMES_16(kind, name##xxx)
#define NEST(kind, name) TIMES_65536(kind, name) TIMES_65536(kind, name##xxxx) TIMES_65536(kind, name##xxxxxxxx)
struct S {};
union U { int i; };
NEST(struct, S)
NEST(union, U)
struct Sxxxxxxxxxxxx object;
void take(struct Sxxxxxxxxxxxx empty, union Uxxxxxxxxxxxx number) {} // check: @take(i32 %0)
