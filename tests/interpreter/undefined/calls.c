// Caller and callee must agree, and keep their promises.
#include <stdarg.h>
#include <stdlib.h>

struct Pair { long first, second; };
struct Large { long values[4]; };
int unprototyped();

static void use(long value) {}
static int twice(int n) { return 2 * n; }
static int sign(int n) { if (n > 0) return 1; }
static long double wide_sign(int n) { if (n > 0) return 1; }
static struct Pair pair(int n) { if (n > 0) return (struct Pair){1, 2}; }
static int compare(const void *left, const void *right) { return 0; }
static void compare_nothing(void) {}

static long sum(int count, ...) {
    va_list list;
    va_start(list, count);
    long total = 0;
    while (count--) total += va_arg(list, long); // @long
    va_end(list);
    use(va_arg(list, long)); // VariadicArgument: uses a `va_list` that has not been started, or has been ended
    return total;
}

static long last(int unused, ...) {
    va_list list;
    va_start(list, unused);
    long value = va_arg(list, struct Large).values[3]; // @large
    va_end(list);
    return value;
}

_Noreturn static void leave(int does) {
    if (does) exit(0);
}

static void results(void) {
    use(sign(1));
    sign(0);
    use(sign(0)); // MissingReturn: `sign(0)` needs the value of `sign`, which has ended without returning one
    use(wide_sign(1));
    wide_sign(0);
    use(wide_sign(0)); // MissingReturn: needs the value of `wide_sign`
    use(pair(1).first);
    pair(0);
    use(pair(0).first); // Unset: was never set
}

static void types(int (*null)(int)) {
    void (*erased)(void) = (void (*)(void))twice;
    ((int (*)(int))erased)(1);
    erased(); // WrongCall: passes 0 arguments instead of 1, in a call of `twice`
    ((int (*)(int, int))erased)(1, 2); // WrongCall: passes 2 arguments instead of 1
    ((int (*)(double))erased)(1); // WrongCall: passes `double` instead of `int` as argument 1
    ((float (*)(int))erased)(1); // WrongCall: expects `float` instead of `int` as the result
    ((int (*)(int, ...))erased)(1); // WrongCall: whether there is a `...`
    null(1); // NullPointer: `null(1)` calls a null pointer
    ((int (*)(int))&null)(1); // WrongCall: not to a function, but into `null`
    unprototyped(1L);
    unprototyped(1); // WrongCall: passes `int` instead of `long`

    int values[2] = {0};
    qsort(values, 2, sizeof *values, compare);
    qsort(values, 2, sizeof *values, (int (*)(const void *, const void *))compare_nothing); // WrongCall: calls `compare_nothing`
}

static void variadic(void) {
    sum(2, 1L, 2L);
    sum(1, 1L, 2L);
    sum(3, 1L, 2L); // VariadicArgument: asks for one more than the 3 arguments of the call @long
    sum(2, 1L, 2); // VariadicArgument: asks for `long`, but argument 3 is `int` @long
    sum(1, 1.0); // VariadicArgument: argument 2 is `double` @long
    use(last(0, (struct Large){0}));
    use(last(0, (struct Pair){0})); // VariadicArgument: argument 2 is `struct Pair` @large
}

static void promises(int one) {
    if (!one) __builtin_unreachable();
    if (one) __builtin_unreachable(); // Unreachable: `__builtin_unreachable()` is reached
    __builtin_assume(one == 1);
    __builtin_assume(one == 2); // Unreachable: assumes what is false
    leave(0); // Unreachable: a function that is declared `noreturn` returns
    leave(1);
}

int main(void) {
    results();
    types(0);
    variadic();
    promises(1);
}

int unprototyped(n) long n; { return n; }
