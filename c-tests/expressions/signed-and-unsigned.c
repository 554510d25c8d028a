// The sign lives in the instruction: sdiv or udiv, srem or urem, ashr or lshr, slt or ult, with or without nsw.
#include <stdio.h>

int with_sign(int a, int b) { return a / b + a % b + (a >> 1) + (a < b); }
unsigned without_sign(unsigned a, unsigned b) { return a / b + a % b + (a >> 1) + (a < b); }

int main(void) { printf("%d %u\n", with_sign(-7, 2), without_sign(-7, 2)); }
