// `musttail` makes a tail call without optimization, whichever way the result travels.
// differs from clang on wasm32-wasi: the back end has no tail calls, which minicc says at once
// differs from clang on riscv64-linux-gnu: the back end cannot pass on a result in memory, which minicc says at once
// check: musttail call i64 @sum(
#include <stdio.h>

struct large { long parts[5]; };

static long sum(long n, long total) {
    if (n == 0)
        return total;
    __attribute__((musttail)) return sum(n - 1, total + n);
}

static struct large fill(int n) { return (struct large){{n, n}}; }
static struct large forward(int n) { __attribute__((musttail)) return fill(n + 1); }

int main(void) { printf("%ld %ld\n", sum(10000000, 0), forward(1).parts[1]); }
