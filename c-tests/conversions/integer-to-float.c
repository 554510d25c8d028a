// The sign of the source picks sitofp or uitofp.
#include <stdio.h>

double from_signed(int n) { return n; }
double from_unsigned(unsigned n) { return n; }

int main(void) { printf("%.1f %.1f\n", from_signed(-1), from_unsigned(-1)); }
