// A complex number is a pair. Multiplication calls the runtime library when the quick result is NaN.
#include <complex.h>
#include <stdio.h>

int main(void) {
    double complex z = 1.0 + 2.0 * I;
    double complex square = z * z, ratio = square / z;
    float complex narrow = square - 1;
    printf("%g %g %g %g %d\n", creal(square), cimag(square), creal(ratio), cimagf(narrow), z == ratio);
}
