// The overflow builtins return the wrapped result and whether it wrapped.
#include <limits.h>
#include <stdio.h>

int main(void) {
    int sum;
    unsigned long product;
    int sum_wrapped = __builtin_add_overflow(INT_MAX, 1, &sum);
    int product_wrapped = __builtin_mul_overflow(3ul, 5ul, &product);
    printf("%d %d %d %lu\n", sum_wrapped, sum, product_wrapped, product);
}
