// Widening copies the sign of a signed source (sext) and zero-fills an unsigned one (zext).
#include <stdio.h>

long from_signed(signed char c) { return c; }
long from_unsigned(unsigned char c) { return c; }

int main(void) { printf("%ld %ld\n", from_signed(-1), from_unsigned(255)); }
