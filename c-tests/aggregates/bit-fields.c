// Neighbouring bit-fields share one integer, and are reached with shifts and masks.
#include <stdio.h>

struct flags { unsigned ready : 1, level : 3; int offset : 12; };

int main(void) {
    struct flags flags = {1, 7, -5};
    flags.level++;
    flags.offset *= 3;
    printf("%d %d %d %zu\n", flags.ready, flags.level, flags.offset, sizeof flags);
}
