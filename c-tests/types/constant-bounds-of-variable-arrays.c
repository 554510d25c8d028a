// The constant bounds of a variable length array count for compatibility (C17 6.7.6.2p6).
#include <stdio.h>

int main(int n, char **words) {
    int grid[2][n];
    printf("%d ", _Generic(&grid, int (*)[5][1]: 5, int (*)[2][1]: 2));
    printf("%d ", __builtin_types_compatible_p(int[2][n], int[5][n]));
    printf("%d ", __builtin_types_compatible_p(int[2][n], int[2][n]));
    printf("%d\n", __builtin_types_compatible_p(int[2][n], int[n][3]));
}
