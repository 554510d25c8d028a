// An array of over-aligned arrays is padded at its end, not between its elements.
#include <stdio.h>

typedef short trio[3] __attribute__((aligned(8)));
trio table[2] = {{1, 2, 3}, {4}};

int main(void) { printf("%zu %zu %d\n", sizeof table, sizeof(trio), table[1][0]); }
