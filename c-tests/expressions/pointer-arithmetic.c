// Adding to a pointer is a getelementptr. Subtracting two divides their distance by the element size.
#include <stdio.h>

int main(void) {
    long values[5] = {10, 20, 30, 40, 50};
    long *begin = values, *end = values + 5;
    long *middle = end - 3;
    printf("%ld %td %d %ld\n", *middle, end - begin, begin < middle, 1[middle]);
}
