// A switch on a constant keeps only the statements that run, unless it would skip a declaration or lose a label.
#include <stdio.h>

int main(void) {
    int n = 1;
    switch (3) {
    case 1: n += 10;
    case 3: n += 100;
    case 4: n *= 2; break;
    default: n = 0;
    }
    switch (5) {
    case 1: n = 0;
    }
    switch (2) {
        int skipped;
    case 2: skipped = 7; n += skipped;
    }
    switch (1) {
    case 0: again: n += 1000; break;
    case 1: goto again;
    }
    printf("%d\n", n);
}
