// LLVM writes a floating constant in decimal when that is exact, and otherwise in hexadecimal.
#include <stdio.h>

float half = 0.5f, tenth = 0.1f;
double million = 1e6, third = 1.0 / 3, smallest = 0x1p-1074, negative_zero = -0.0;

int main(void) { printf("%a %a %a %a %a %a\n", half, tenth, million, third, smallest, negative_zero); }
