// With -frounding-math every floating-point operation is a constrained intrinsic, and every call is strictfp.
// flags: -frounding-math -fno-math-errno
double sqrt(double), floor(double), fma(double, double, double), fmod(double, double), ldexp(double, int), other(double);
long lrint(double);
typedef float four __attribute__((vector_size(16)));
struct large { double parts[4]; };

double arithmetic(double a, float b, int n, unsigned u) {
    a++;
    b -= n;
    a = -a / b + 2.0 / 3 - a * u;
    return a < b || a == n || !a ? (int)a + (unsigned)b : (float)a;
}

double library(double a, struct large *to, struct large *from) {
    *to = *from;
    return sqrt(a) + floor(a) + fma(a, a, a) + fmod(a, 2) + ldexp(a, 2) + lrint(a) + other(a) + __builtin_fabs(a)
        + __builtin_isless(a, 1) + __builtin_isnan(a) + __builtin_fmax(a, 0) + __builtin_powi(a, 3);
}

four lanes(four a, four b) { return a * b + a; }
_Complex double product(_Complex double a, _Complex double b) { return a * b + a / b; }

// Only what no rounding mode can change is folded, but a static initializer always is.
double folded(int n) {
    static double third = 1.0 / 3;
    const double half = 1.0 / 2, tenth = 1.0 / 10;
    double exact[] = {1, 0.5 + 1}, inexact[] = {1.0 / 3};
    if (1.0 / 3 > 0.3) n++;
    if (1.0 / 4 > 0.3) n++;
    exact[0] = n ? 1.0 / 3 : 0x1p-1022 * 0x1p-1022;
    return third + half + tenth + exact[n] + inexact[0];
}
