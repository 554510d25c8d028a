// Designators name members and elements in any order, and the list goes on from the last one.
#include <stdio.h>

struct key { char name[4]; int codes[3]; };

struct key keys[] = {[2] = {.codes[1] = 7, 8, .name = "up"}, [0].name[0] = 'x'};

int main(void) { printf("%zu %s %d %s\n", sizeof keys / sizeof *keys, keys[2].name, keys[2].codes[2], keys[0].name); }
