// The freestanding headers describe the target's types.
#include <float.h>
#include <limits.h>
#include <stdint.h>
#include <stdio.h>

int main(void) {
    printf("%d %d %ld %llu %zu\n", CHAR_BIT, INT_MIN, LONG_MAX, ULLONG_MAX, SIZE_MAX);
    printf("%g %g %d\n", FLT_EPSILON, DBL_MAX, LDBL_MANT_DIG);
}
