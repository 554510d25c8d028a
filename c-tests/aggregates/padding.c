// Members sit at multiples of their alignment, so their order decides the size.
#include <stddef.h>
#include <stdio.h>

struct loose { char a; double b; char c; } loose;
struct tight { double b; char a, c; } tight;

int main(void) { printf("%zu %zu %zu\n", sizeof loose, sizeof tight, offsetof(struct loose, c)); }
