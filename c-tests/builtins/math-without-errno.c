// With -fno-math-errno every function that LLVM knows becomes an intrinsic.
// flags: -fno-math-errno
#include <math.h>
double powers(double x) { return sqrt(x) + pow(x, 2) + exp(x) + exp2(x) + __builtin_exp10(x) + log(x) + log2(x) + log10(x); }
double angles(double x) { return sin(x) + cos(x) + tan(x) + asin(x) + acos(x) + atan(x) + sinh(x) + cosh(x) + tanh(x) + atan2(x, x); }
double others(float x) { return fmodf(x, 2) + lroundf(x) + llrint(x) + ldexp(x, 2) + __builtin_ldexpf(x, 2) + hypot(x, x); }
