// The sign of the destination picks fptosi or fptoui. Both round toward zero.
#include <stdio.h>

int to_signed(double x) { return x; }
unsigned to_unsigned(double x) { return x; }

int main(void) { printf("%d %u\n", to_signed(-2.9), to_unsigned(3e9)); }
