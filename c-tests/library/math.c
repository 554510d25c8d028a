// Functions that never set errno become intrinsics. The classification macros become llvm.is.fpclass.
#include <math.h>
#include <stdio.h>

int main(void) {
    double x = -2.25;
    printf("%g %g %g\n", fabs(x), floor(x), sqrt(-x));
    printf("%d %d %d\n", isnan(x), isfinite(x), signbit(x) != 0);
}
