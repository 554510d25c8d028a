// Undefined behaviour: a second pointer outlives its block.
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    int *scores = malloc(4 * sizeof *scores);
    int *best = &scores[2];
    *best = 99;
    free(scores);
    printf("%d\n", *best);
}
