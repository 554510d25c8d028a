// A tail call hands its result straight to the caller's caller, however that result travels.
// differs from clang: it does not know the tailcc attribute
// check: musttail call tailcc void @large(
// check: musttail call tailcc void @stop(
#include <stdio.h>
#include <stdlib.h>

#define TAILCC __attribute__((tailcc))
#define DEEP 3000000

struct small { int a, b, c; };
struct large { long parts[5]; };

TAILCC struct small small(int n) { return n ? small(n - 1) : (struct small){1, 2, 3}; }
TAILCC struct large large(int n) { return n ? large(n - 1) : (struct large){{4, 5}}; }
TAILCC _Complex double complex(int n) { return n ? complex(n - 1) : 6; }
TAILCC _Bool truth(int n) {
    if (n)
        return truth(n - 1);
    return 1;
}

TAILCC _Noreturn void stop(void) { exit(0); }
TAILCC void finish(void) { stop(); }

int main(void) {
    printf("%d %ld %g %d\n", small(DEEP).c, large(DEEP).parts[1], __real__ complex(DEEP), truth(DEEP));
    finish();
    return 1;
}
