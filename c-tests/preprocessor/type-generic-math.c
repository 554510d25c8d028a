// differs from clang: its <tgmath.h> wraps each call in an inlined function, and ours calls the library directly.
// compile only
#include <tgmath.h>

// check: @sqrtf(
float of_float(float x) { return sqrt(x); }
// check: @cos(
double of_integer(int x) { return cos(x); }
// check: @powl(
long double of_mixed(float x, long double y) { return pow(x, y); }
// check: @atan2(
double of_float_and_integer(float x, int y) { return atan2(x, y); }
// check: @ldexpf(
float ignores_the_exponent(float x) { return ldexp(x, 3); }
// check: @cabsf(
float of_complex(float complex z) { return fabs(z); }
