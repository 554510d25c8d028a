// A constant local is cleared and patched, filled with one byte, or copied, whichever suits its value.
#include <stdio.h>

int main(int count, char **arguments) {
    int patched[100] = {[50] = 1};
    char repeated[40] = {[0 ... 39] = 7};
    int copied[] = {1, 2, 3, 4, 5, 6, 7, 8, 9};
    struct { const char *name; long rest[10]; } has_an_address = {"name"};
    struct { int table[6], late; } partly_constant = {{1, 2, 3, 4, 5}, count};
    int looped[3] = {count};
    printf("%d %d %d %s\n", patched[50], repeated[39], copied[8], has_an_address.name);
    printf("%d %d\n", partly_constant.table[4], looped[2]);
}
