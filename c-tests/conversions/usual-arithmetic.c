// Mixed operands meet in a common type. Against unsigned, -1 becomes huge; against long, it stays negative.
#include <stdio.h>

int main(void) {
    int negative = -1;
    unsigned one = 1;
    long wide = -1;
    float half = 0.5f;
    printf("%d %d %g\n", negative < one, wide < one, wide + half);
}
