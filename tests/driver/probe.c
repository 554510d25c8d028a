// Something for every code-generation flag to change.
void *memcpy(void *, const void *, unsigned long);
double sqrt(double);
extern int imported;

int tentative;
_Thread_local int per_thread;
enum small { ONE = 1 } small;
inline int twice(int n) { return n + n; }

double work(char c, int *p, double x) {
    char buffer[16];
    memcpy(buffer, __FILE__, 4);
    *p = c + imported + twice(per_thread);
    return x * x + sqrt(x) / buffer[0];
}

_Complex double square(_Complex double z) { return z * z; }

void spin(int *p) {
    while (*p) {}
    for (;;) {}
}

int caller(void) { return work(1, &tentative, 2); }

#define TEXT(x) #x
#define VALUE(x) TEXT(x)
const char *macros = VALUE(__PIC__ __pie__ __OPTIMIZE__ __OPTIMIZE_SIZE__ __NO_INLINE__ __SSP__ __SSP_STRONG__
    __SSP_ALL__ _REENTRANT __CHAR_UNSIGNED__ __STDC_HOSTED__ __STDC_VERSION__ __STRICT_ANSI__ __GNUC_GNU_INLINE__
    __FAST_MATH__ __FINITE_MATH_ONLY__ __NO_MATH_ERRNO__ __CET__ __EXCEPTIONS);
