// The first program: a string constant, a declaration from stdio.h and a variadic call.
#include <stdio.h>

int main(void) {
    printf("Hello, %s!\n", "world");
    return 0;
}
