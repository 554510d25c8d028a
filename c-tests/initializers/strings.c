// A string initializes an array with its bytes, or a pointer with the address of a shared constant.
#include <stdio.h>

char exact[3] = "abc", padded[8] = "abc";
const char *pointer = "tab\t\"quote\"\\" "\x41\101";

int main(void) {
    char copy[] = "local";
    copy[0] = 'v';
    printf("%.3s %s %s %s\n", exact, padded, pointer, copy);
}
