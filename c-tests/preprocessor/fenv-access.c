// #pragma STDC FENV_ACCESS ON keeps operations between the calls that change the rounding mode, to the end of its block.
#include <fenv.h>
#include <stdio.h>

static inline __attribute__((always_inline)) double plain(double a, double b) { return a * b - 1; }

static double partly(double a) {
    a = a / 3;
    {
#pragma STDC FENV_ACCESS ON
        a = a / 7 + plain(a, a);
    }
    return a / 11;
}

static double untouched(double a) { return a / 3; }

#pragma STDC FENV_ACCESS ON
static int raises(void) {
    feclearexcept(FE_ALL_EXCEPT);
    double third = 1.0 / 3;
    return fetestexcept(FE_INEXACT) && third;
}

int main(void) {
    fesetround(FE_UPWARD);
    double up = 1.0 / 3;
    fesetround(FE_DOWNWARD);
    double down = 1.0 / 3;
    fesetround(FE_TONEAREST);
    printf("%d %d %g %g\n", up > down, raises(), partly(1), untouched(1));
}
// differs under --check: the interpreter has no floating-point environment
