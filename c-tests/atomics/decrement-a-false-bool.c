// Decrementing a false _Bool makes it true, also when it is atomic.
// differs from clang: it stores 255
#include <stdio.h>

_Atomic _Bool flag;

int main(void) { printf("%d\n", --flag); }
