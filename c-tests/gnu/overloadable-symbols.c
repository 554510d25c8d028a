// The symbol of an `overloadable` function spells its parameters as the Itanium C++ ABI does.
#define DEFINE(...) void __attribute__((overloadable)) f(__VA_ARGS__) {}
typedef struct { int x; } named;
typedef enum { A, B = -2 } choice;
typedef float lanes __attribute__((vector_size(16)));
union tag;

DEFINE(void)
DEFINE(_Bool a, char b, signed char c, unsigned char d, short e, unsigned short g, long long h, unsigned long long i)
DEFINE(float a, double b, long double c, _Complex float d, _Complex float e, _BitInt(7) g, _BitInt(7) h)
DEFINE(const char *a, const char *const b, const volatile char *restrict *c, char **d, ...)
DEFINE(named a, named *b, choice c, union tag *d, const named *e, lanes g, lanes *h)
DEFINE(int (*a)[3], const int (*b)[2][3], int (*c)[], int n, int (*d)[n], _Atomic(int) *e)
DEFINE(void (*a)(void), int (*b)(), named (*c)(named, ...), void d(void), __builtin_va_list e)
DEFINE(int ************a, int ************b)
void __attribute__((overloadable)) f(int labelled) __asm__("label");
void __attribute__((overloadable)) f(int labelled) {}

#define WHEN(test) void g(int n, const char *const p) __attribute__((overloadable, enable_if(test, ""))) {}
WHEN(1) WHEN(B) WHEN(n) WHEN(n > 0 && !p || -n % 2u) WHEN(n ? (long)n : sizeof(named) + sizeof n)
WHEN(__builtin_strlen(p) == 'a') WHEN(p[0] == *p)

// A library function is one more overload.
float __attribute__((overloadable)) fabs(float);
double library(float narrow, double wide) { return fabs(narrow) + fabs(wide); }
