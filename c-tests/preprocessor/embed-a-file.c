// #embed expands to the bytes of a file, here the start of this one.
// flags: -std=c23
#include <stdio.h>

const char opening[] = {
#embed __FILE__ limit(9) suffix(, 0)
};

int main(void) { puts(opening); }
