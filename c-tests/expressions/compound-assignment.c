// The left side is evaluated once, converted for the operation, and converted back.
#include <stdio.h>

int main(void) {
    short values[2] = {10, 20};
    int index = 0;
    values[index++] *= 2.5;
    values[index] <<= 2;
    values[index] %= 7;
    printf("%d %d %d\n", index, values[0], values[1]);
}
