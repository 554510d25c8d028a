// A math function that never sets errno becomes an intrinsic. The others stay calls.
#include <complex.h>
#include <math.h>
double exact(double x, float y, long double z) {
  return fabs(x) + floorf(y) + ceill(z) + trunc(x) + round(x) + rint(x) + nearbyint(x) + copysign(x, 1) + fmax(x, 1) +
         fminf(y, 1) + fma(x, x, x) + cbrt(x);
}
double with_errno(double x) { return sqrt(x) + pow(x, 2) + fmod(x, 2) + lround(x) + __builtin_sin(x) + __builtin_ldexp(x, 2); }
double only_builtins(double x, int *exponent) { return __builtin_powi(x, 3) + __builtin_frexp(x, exponent) + frexp(x, exponent); }
double parts(double complex z) { return creal(z) + cimag(conj(z)) + cabs(__builtin_complex(1.0, creal(z))); }
double folded[] = {__builtin_inf(), __builtin_huge_valf(), __builtin_nan(""), __builtin_nan("0x12"), __builtin_nans(""),
                   __builtin_fabs(-2), __builtin_copysign(1, -0.0), __builtin_fmax(-0.0, 0), __builtin_fmin(NAN, 3)};
