// __int128 is i128, and travels in two registers.
#include <stdio.h>

unsigned __int128 multiply(unsigned long a, unsigned long b) { return (unsigned __int128)a * b; }
unsigned long high_half(unsigned __int128 value) { return value >> 64; }

int main(void) { printf("%lx\n", high_half(multiply(-1, 0x100))); }
