// A cleanup function runs on every way out of the variable's scope, the latest variable first.
#include <stdio.h>

static void release(int *id) { printf("release %d\n", *id); }

int main(void) {
    __attribute__((cleanup(release))) int outer = 100;
    for (int i = 0; i < 3; i++) {
        __attribute__((cleanup(release))) int inner = i;
        if (i == 0)
            continue;
        if (i == 1)
            return 7;
    }
    return 0;
}
