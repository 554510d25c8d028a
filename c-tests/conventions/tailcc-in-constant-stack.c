// Under tailcc, a hundred million calls between functions with different parameters need no stack.
// differs from clang: it does not know the tailcc attribute
// check: musttail call tailcc i32 @is_odd(
// check: musttail call tailcc i32 @is_even(
// check: musttail call tailcc void @count_down(
#include <stdio.h>

#define TAILCC __attribute__((tailcc))

TAILCC int is_odd(long n, long a, long b, long c, long d, long e, long f, long on_the_stack);

TAILCC int is_even(long n) { return n == 0 ? 1 : is_odd(n - 1, 1, 2, 3, 4, 5, 6, 7); }

TAILCC int is_odd(long n, long a, long b, long c, long d, long e, long f, long on_the_stack) {
    if (n == 0 || on_the_stack != 7)
        return 0;
    return is_even(n - 1);
}

TAILCC void count_down(long n, long *steps) {
    if (n > 0) {
        ++*steps;
        count_down(n - 1, steps);
    }
}

int main(void) {
    long steps = 0;
    count_down(10000000, &steps);
    printf("%d %ld\n", is_even(100000000), steps);
}
