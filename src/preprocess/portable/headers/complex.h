/* <complex.h>: complex arithmetic (C17 7.3). */

#ifndef __PORTABLE_COMPLEX_H
#define __PORTABLE_COMPLEX_H

#define complex _Complex
#define _Complex_I (__extension__ 1.0iF)
#define I _Complex_I
#define CMPLX(x, y) __builtin_complex((double)(x), (double)(y))
#define CMPLXF(x, y) __builtin_complex((float)(x), (float)(y))
#define CMPLXL(x, y) __builtin_complex((long double)(x), (long double)(y))

/* Declares a function for each of the three types. */
#define __PORTABLE_COMPLEX(domain, name) \
    float domain name##f(float _Complex); \
    double domain name(double _Complex); \
    long double domain name##l(long double _Complex);

__PORTABLE_COMPLEX(, cabs)
__PORTABLE_COMPLEX(, carg)
__PORTABLE_COMPLEX(, cimag)
__PORTABLE_COMPLEX(, creal)
__PORTABLE_COMPLEX(_Complex, cacos)
__PORTABLE_COMPLEX(_Complex, cacosh)
__PORTABLE_COMPLEX(_Complex, casin)
__PORTABLE_COMPLEX(_Complex, casinh)
__PORTABLE_COMPLEX(_Complex, catan)
__PORTABLE_COMPLEX(_Complex, catanh)
__PORTABLE_COMPLEX(_Complex, ccos)
__PORTABLE_COMPLEX(_Complex, ccosh)
__PORTABLE_COMPLEX(_Complex, cexp)
__PORTABLE_COMPLEX(_Complex, clog)
__PORTABLE_COMPLEX(_Complex, conj)
__PORTABLE_COMPLEX(_Complex, cproj)
__PORTABLE_COMPLEX(_Complex, csin)
__PORTABLE_COMPLEX(_Complex, csinh)
__PORTABLE_COMPLEX(_Complex, csqrt)
__PORTABLE_COMPLEX(_Complex, ctan)
__PORTABLE_COMPLEX(_Complex, ctanh)

float _Complex cpowf(float _Complex, float _Complex);
double _Complex cpow(double _Complex, double _Complex);
long double _Complex cpowl(long double _Complex, long double _Complex);

#endif
