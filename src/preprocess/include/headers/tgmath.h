/* <tgmath.h>: type-generic mathematics (C23 7.27). */

#ifndef __CLANG_TGMATH_H
#define __CLANG_TGMATH_H

#include <math.h>
#include <complex.h>

/* A value of the type that an argument counts as: an integer counts as a double. */
#define __TG_TYPE(x) _Generic((x), float: 0.0f, long double: 0.0L, default: 0.0, \
  float _Complex: (float _Complex)0, double _Complex: (double _Complex)0, long double _Complex: (long double _Complex)0)
#define __TG_TYPE2(x, y) (__TG_TYPE(x) + __TG_TYPE(y))

/* The function for a value of that type. */
#define __TG_REAL(value, name) _Generic(value, float: name##f, double: name, long double: name##l)
#define __TG_EITHER(value, real, cx) _Generic(value, float: real##f, double: real, long double: real##l, \
  float _Complex: cx##f, double _Complex: cx, long double _Complex: cx##l)
#define __TG_COMPLEX(x, name) _Generic(__TG_TYPE(x) + (float _Complex)0, \
  float _Complex: name##f, double _Complex: name, long double _Complex: name##l)

#define acos(x) __TG_EITHER(__TG_TYPE(x), acos, cacos)(x)
#define asin(x) __TG_EITHER(__TG_TYPE(x), asin, casin)(x)
#define atan(x) __TG_EITHER(__TG_TYPE(x), atan, catan)(x)
#define acosh(x) __TG_EITHER(__TG_TYPE(x), acosh, cacosh)(x)
#define asinh(x) __TG_EITHER(__TG_TYPE(x), asinh, casinh)(x)
#define atanh(x) __TG_EITHER(__TG_TYPE(x), atanh, catanh)(x)
#define cos(x) __TG_EITHER(__TG_TYPE(x), cos, ccos)(x)
#define sin(x) __TG_EITHER(__TG_TYPE(x), sin, csin)(x)
#define tan(x) __TG_EITHER(__TG_TYPE(x), tan, ctan)(x)
#define cosh(x) __TG_EITHER(__TG_TYPE(x), cosh, ccosh)(x)
#define sinh(x) __TG_EITHER(__TG_TYPE(x), sinh, csinh)(x)
#define tanh(x) __TG_EITHER(__TG_TYPE(x), tanh, ctanh)(x)
#define exp(x) __TG_EITHER(__TG_TYPE(x), exp, cexp)(x)
#define log(x) __TG_EITHER(__TG_TYPE(x), log, clog)(x)
#define sqrt(x) __TG_EITHER(__TG_TYPE(x), sqrt, csqrt)(x)
#define fabs(x) __TG_EITHER(__TG_TYPE(x), fabs, cabs)(x)
#define pow(x, y) __TG_EITHER(__TG_TYPE2(x, y), pow, cpow)(x, y)

#define cbrt(x) __TG_REAL(__TG_TYPE(x), cbrt)(x)
#define ceil(x) __TG_REAL(__TG_TYPE(x), ceil)(x)
#define erf(x) __TG_REAL(__TG_TYPE(x), erf)(x)
#define erfc(x) __TG_REAL(__TG_TYPE(x), erfc)(x)
#define exp2(x) __TG_REAL(__TG_TYPE(x), exp2)(x)
#define expm1(x) __TG_REAL(__TG_TYPE(x), expm1)(x)
#define floor(x) __TG_REAL(__TG_TYPE(x), floor)(x)
#define ilogb(x) __TG_REAL(__TG_TYPE(x), ilogb)(x)
#define lgamma(x) __TG_REAL(__TG_TYPE(x), lgamma)(x)
#define llrint(x) __TG_REAL(__TG_TYPE(x), llrint)(x)
#define llround(x) __TG_REAL(__TG_TYPE(x), llround)(x)
#define log10(x) __TG_REAL(__TG_TYPE(x), log10)(x)
#define log1p(x) __TG_REAL(__TG_TYPE(x), log1p)(x)
#define log2(x) __TG_REAL(__TG_TYPE(x), log2)(x)
#define logb(x) __TG_REAL(__TG_TYPE(x), logb)(x)
#define lrint(x) __TG_REAL(__TG_TYPE(x), lrint)(x)
#define lround(x) __TG_REAL(__TG_TYPE(x), lround)(x)
#define nearbyint(x) __TG_REAL(__TG_TYPE(x), nearbyint)(x)
#define rint(x) __TG_REAL(__TG_TYPE(x), rint)(x)
#define round(x) __TG_REAL(__TG_TYPE(x), round)(x)
#define tgamma(x) __TG_REAL(__TG_TYPE(x), tgamma)(x)
#define trunc(x) __TG_REAL(__TG_TYPE(x), trunc)(x)
#define frexp(x, other) __TG_REAL(__TG_TYPE(x), frexp)(x, other)
#define ldexp(x, other) __TG_REAL(__TG_TYPE(x), ldexp)(x, other)
#define nexttoward(x, other) __TG_REAL(__TG_TYPE(x), nexttoward)(x, other)
#define scalbn(x, other) __TG_REAL(__TG_TYPE(x), scalbn)(x, other)
#define scalbln(x, other) __TG_REAL(__TG_TYPE(x), scalbln)(x, other)
#define atan2(x, y) __TG_REAL(__TG_TYPE2(x, y), atan2)(x, y)
#define copysign(x, y) __TG_REAL(__TG_TYPE2(x, y), copysign)(x, y)
#define fdim(x, y) __TG_REAL(__TG_TYPE2(x, y), fdim)(x, y)
#define fmax(x, y) __TG_REAL(__TG_TYPE2(x, y), fmax)(x, y)
#define fmin(x, y) __TG_REAL(__TG_TYPE2(x, y), fmin)(x, y)
#define fmod(x, y) __TG_REAL(__TG_TYPE2(x, y), fmod)(x, y)
#define hypot(x, y) __TG_REAL(__TG_TYPE2(x, y), hypot)(x, y)
#define nextafter(x, y) __TG_REAL(__TG_TYPE2(x, y), nextafter)(x, y)
#define remainder(x, y) __TG_REAL(__TG_TYPE2(x, y), remainder)(x, y)
#define remquo(x, y, quotient) __TG_REAL(__TG_TYPE2(x, y), remquo)(x, y, quotient)
#define fma(x, y, z) __TG_REAL(__TG_TYPE2(x, y) + __TG_TYPE(z), fma)(x, y, z)

#define carg(x) __TG_COMPLEX(x, carg)(x)
#define cimag(x) __TG_COMPLEX(x, cimag)(x)
#define conj(x) __TG_COMPLEX(x, conj)(x)
#define cproj(x) __TG_COMPLEX(x, cproj)(x)
#define creal(x) __TG_COMPLEX(x, creal)(x)

#endif
