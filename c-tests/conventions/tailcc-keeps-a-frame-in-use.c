// A call in tail position stays an ordinary call while the callee, or a cleanup, may still use the caller's frame.
// differs from clang: it does not know the tailcc attribute
// check: = call tailcc i32 @read_through(
// check: = call tailcc i32 @twice(
#include <stdio.h>

#define TAILCC __attribute__((tailcc))

TAILCC int read_through(const int *pointer) {
    volatile int scribble[16] = {0};
    return *pointer + scribble[3];
}

TAILCC int lends_a_local(int n) {
    int local = n + 1;
    return read_through(&local);
}

TAILCC int twice(int n) { return 2 * n; }

static void report(int *value) { printf("cleanup %d\n", *value); }

TAILCC int has_a_cleanup(int n) {
    int kept __attribute__((cleanup(report))) = n;
    return twice(n);
}

int main(void) { printf("%d\n", lends_a_local(41) + has_a_cleanup(4)); }
