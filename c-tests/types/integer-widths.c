// Each integer type becomes iN. The sign is not part of the IR type.
#include <stdio.h>

signed char tiny = -8;
unsigned char byte = 200;
short small = -1600;
unsigned short half = 60000;
int word = -32;
unsigned natural = 4000000000u;
long wide = -64;
unsigned long long widest = 18446744073709551615ull;

int main(void) { printf("%d %d %d %d %d %u %ld %llu\n", tiny, byte, small, half, word, natural, wide, widest); }
