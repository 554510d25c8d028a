// # makes a string of an argument and ## joins two tokens. One list yields both an enum and its names.
#include <stdio.h>

#define COLOURS(X) X(red) X(green) X(blue)
#define ENUMERATOR(name) colour_##name,
#define STRING(name) #name,

enum colour { COLOURS(ENUMERATOR) };
const char *names[] = {COLOURS(STRING)};

int main(void) { puts(names[colour_green]); }
