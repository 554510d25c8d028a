/* <math.h>: mathematics (C17 7.12). */

#ifndef __PORTABLE_MATH_H
#define __PORTABLE_MATH_H

#include <__portable.h>

#define HUGE_VAL __builtin_huge_val()
#ifdef __PORTABLE_POSIX
#define M_E 2.71828182845904523536
#define M_LOG2E 1.44269504088896340736
#define M_LOG10E 0.434294481903251827651
#define M_LN2 0.693147180559945309417
#define M_LN10 2.30258509299404568402
#define M_PI 3.14159265358979323846
#define M_PI_2 1.57079632679489661923
#define M_PI_4 0.785398163397448309616
#define M_1_PI 0.318309886183790671538
#define M_2_PI 0.636619772367581343076
#define M_2_SQRTPI 1.12837916709551257390
#define M_SQRT2 1.41421356237309504880
#define M_SQRT1_2 0.707106781186547524401
#endif

/* Declares a function for each of the three types. `shape` makes the declaration from a type and a name. */
#define __PORTABLE_MATH(shape, name) shape(float, name##f); shape(double, name); shape(long double, name##l);
#define __UNARY(type, name) type name(type)
#define __BINARY(type, name) type name(type, type)
#define __TERNARY(type, name) type name(type, type, type)
#define __WITH_INT(type, name) type name(type, int)
#define __WITH_LONG(type, name) type name(type, long)
#define __WITH_LONG_DOUBLE(type, name) type name(type, long double)
#define __WITH_EXPONENT(type, name) type name(type, int *)
#define __WITH_PART(type, name) type name(type, type *)
#define __WITH_QUOTIENT(type, name) type name(type, type, int *)
#define __TO_INT(type, name) int name(type)
#define __TO_LONG(type, name) long name(type)
#define __TO_LONG_LONG(type, name) long long name(type)
#define __FROM_TEXT(type, name) type name(const char *)

__PORTABLE_MATH(__UNARY, acos)
__PORTABLE_MATH(__UNARY, asin)
__PORTABLE_MATH(__UNARY, atan)
__PORTABLE_MATH(__UNARY, ceil)
__PORTABLE_MATH(__UNARY, cos)
__PORTABLE_MATH(__UNARY, cosh)
__PORTABLE_MATH(__UNARY, exp)
__PORTABLE_MATH(__UNARY, fabs)
__PORTABLE_MATH(__UNARY, floor)
__PORTABLE_MATH(__UNARY, log)
__PORTABLE_MATH(__UNARY, log10)
__PORTABLE_MATH(__UNARY, sin)
__PORTABLE_MATH(__UNARY, sinh)
__PORTABLE_MATH(__UNARY, sqrt)
__PORTABLE_MATH(__UNARY, tan)
__PORTABLE_MATH(__UNARY, tanh)
__PORTABLE_MATH(__BINARY, atan2)
__PORTABLE_MATH(__BINARY, fmod)
__PORTABLE_MATH(__BINARY, pow)
__PORTABLE_MATH(__WITH_INT, ldexp)
__PORTABLE_MATH(__WITH_EXPONENT, frexp)
__PORTABLE_MATH(__WITH_PART, modf)

#ifdef __PORTABLE_C99
typedef float float_t;
typedef double double_t;

#define HUGE_VALF __builtin_huge_valf()
#define HUGE_VALL __builtin_huge_vall()
#undef INFINITY
#define INFINITY __builtin_inff()
#undef NAN
#define NAN __builtin_nanf("")
#define FP_NAN 0
#define FP_INFINITE 1
#define FP_ZERO 2
#define FP_SUBNORMAL 3
#define FP_NORMAL 4
#define FP_ILOGB0 (-__INT_MAX__ - 1)
#define FP_ILOGBNAN FP_ILOGB0
#define MATH_ERRNO 1
#define MATH_ERREXCEPT 2
#define math_errhandling MATH_ERRNO

#define fpclassify(x) __builtin_fpclassify(FP_NAN, FP_INFINITE, FP_NORMAL, FP_SUBNORMAL, FP_ZERO, x)
#define isinf(x) __builtin_isinf_sign(x)
#define isfinite(x) __builtin_isfinite(x)
#define isnan(x) __builtin_isnan(x)
#define isnormal(x) __builtin_isnormal(x)
#define signbit(x) __builtin_signbit(x)
#define isgreater(x, y) __builtin_isgreater(x, y)
#define isgreaterequal(x, y) __builtin_isgreaterequal(x, y)
#define isless(x, y) __builtin_isless(x, y)
#define islessequal(x, y) __builtin_islessequal(x, y)
#define islessgreater(x, y) __builtin_islessgreater(x, y)
#define isunordered(x, y) __builtin_isunordered(x, y)

__PORTABLE_MATH(__UNARY, acosh)
__PORTABLE_MATH(__UNARY, asinh)
__PORTABLE_MATH(__UNARY, atanh)
__PORTABLE_MATH(__UNARY, cbrt)
__PORTABLE_MATH(__UNARY, erf)
__PORTABLE_MATH(__UNARY, erfc)
__PORTABLE_MATH(__UNARY, exp2)
__PORTABLE_MATH(__UNARY, expm1)
__PORTABLE_MATH(__UNARY, lgamma)
__PORTABLE_MATH(__UNARY, log1p)
__PORTABLE_MATH(__UNARY, log2)
__PORTABLE_MATH(__UNARY, logb)
__PORTABLE_MATH(__UNARY, nearbyint)
__PORTABLE_MATH(__UNARY, rint)
__PORTABLE_MATH(__UNARY, round)
__PORTABLE_MATH(__UNARY, tgamma)
__PORTABLE_MATH(__UNARY, trunc)
__PORTABLE_MATH(__BINARY, copysign)
__PORTABLE_MATH(__BINARY, fdim)
__PORTABLE_MATH(__BINARY, fmax)
__PORTABLE_MATH(__BINARY, fmin)
__PORTABLE_MATH(__BINARY, hypot)
__PORTABLE_MATH(__BINARY, nextafter)
__PORTABLE_MATH(__BINARY, remainder)
__PORTABLE_MATH(__TERNARY, fma)
__PORTABLE_MATH(__WITH_INT, scalbn)
__PORTABLE_MATH(__WITH_LONG, scalbln)
__PORTABLE_MATH(__WITH_LONG_DOUBLE, nexttoward)
__PORTABLE_MATH(__WITH_QUOTIENT, remquo)
__PORTABLE_MATH(__TO_INT, ilogb)
__PORTABLE_MATH(__TO_LONG, lrint)
__PORTABLE_MATH(__TO_LONG, lround)
__PORTABLE_MATH(__TO_LONG_LONG, llrint)
__PORTABLE_MATH(__TO_LONG_LONG, llround)
__PORTABLE_MATH(__FROM_TEXT, nan)
#endif

#endif
