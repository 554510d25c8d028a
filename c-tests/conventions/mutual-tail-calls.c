// differs from clang: tailcc is minicc's extension
// check: musttail call tailcc i64 @many(
// check: musttail call tailcc i64 @few(
// 100 million calls fit in the stack only if each replaces its caller's frame, whose size differs.
#define TAIL __attribute__((tailcc))

TAIL long many(long n, long sum, int a, int b, int c, int d, int e, int f, int g, double h);

TAIL long few(long n, long sum) {
    if (n == 0)
        return sum;
    return many(n - 1, sum, 1, 2, 3, 4, 5, 6, 7, 8.0);
}

TAIL long many(long n, long sum, int a, int b, int c, int d, int e, int f, int g, double h) {
    return few(n - 1, sum + g - f);
}

int main(void) { return few(100000000, 0) != 50000000; }
