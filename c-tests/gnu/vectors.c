// vector_size makes LLVM vectors. Operators work on each lane, and a cast between two keeps the bits.
#include <stdio.h>

typedef int ints __attribute__((vector_size(16)));
typedef float floats __attribute__((vector_size(16)));

floats absolute(floats v) { return (floats)((ints)v & 0x7fffffff); }

int main(void) {
    floats v = {1, -2, 3, -4};
    floats sum = absolute(v) + v;
    ints positive = sum > 0;
    sum[1] = 9;
    printf("%g %g %d %d\n", sum[1], sum[2], positive[0], positive[3]);
}
