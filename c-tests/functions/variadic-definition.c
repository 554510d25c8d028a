// va_arg takes from the register save area until that is used up, then from the stack.
#include <stdarg.h>
#include <stdio.h>

double weighted_sum(int pairs, ...) {
    va_list arguments;
    va_start(arguments, pairs);
    double sum = 0;
    while (pairs--) {
        int weight = va_arg(arguments, int);
        sum += weight * va_arg(arguments, double);
    }
    va_end(arguments);
    return sum;
}

int main(void) { printf("%g\n", weighted_sum(7, 1, .5, 2, .5, 3, .5, 4, .5, 5, .5, 6, .5, 7, .5)); }
