// long double is the 80-bit x87 format, stored in 16 bytes.
#include <stdio.h>

long double average(long double a, long double b) { return (a + b) / 2; }

int main(void) {
    long double mean = average(0.1L, 3);
    printf("%.20Lf %d %zu\n", mean, (int)mean, sizeof mean);
}
