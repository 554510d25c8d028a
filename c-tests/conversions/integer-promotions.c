// Operands narrower than int are promoted before any arithmetic, so this sum does not wrap until it is stored.
#include <stdio.h>

int main(void) {
    unsigned char a = 200, b = 100;
    int sum = a + b;
    unsigned char stored = a + b;
    printf("%d %d %d\n", sum, stored, ~a);
}
