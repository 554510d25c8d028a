// An array used as a value becomes a pointer to its first element, except under sizeof and &.
#include <stdio.h>

int main(void) {
    int numbers[4] = {1, 2, 3, 4};
    int *first = numbers;
    int (*whole)[4] = &numbers;
    printf("%zu %zu %d %d\n", sizeof numbers, sizeof first, *first, (*whole)[3]);
}
