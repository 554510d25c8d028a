// A product and a sum in one expression may be fused, so they become llvm.fmuladd.
#include <stdio.h>

double line(double slope, double x, double offset) { return slope * x + offset; }
float reciprocal(float x) { return -1 / -x; }

int main(void) { printf("%g %g\n", line(2, 3, 0.5), reciprocal(4)); }
