// A compound literal can be changed, even if the pointer to it is `const`.
// differs from clang: it reads the first value of a literal that is no array
// no warnings
#include <stdio.h>

static int *const array = (int[]){1};
static int *const scalar = &(int){1};
static struct box { int n; } *const box = &(struct box){1};

int main(void) {
    array[0] = *scalar = box->n = 2;
    const int copy = *scalar;
    printf("%d %d %d\n", array[0] == 1 ? 1 : 2, copy, box->n);
}
