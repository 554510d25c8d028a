// A statement expression that has an effect is run, even if its value is a constant.
// differs from clang: it folds the condition, and so skips the effect
#include <stdio.h>

static void release(int *p) { printf("released %d\n", *p); }

int main(void) {
    int n = 1;
    if (({ int held __attribute__((cleanup(release))) = 7; 1; }) && ({ int array[n++]; 1; }))
        printf("%d\n", n);
}
