// A large struct is passed `byval`: the callee changes only its own copy.
#include <stdio.h>

struct box {
    long width, height, depth;
};

long doubled_volume(struct box copy) {
    copy.width *= 2;
    return copy.width * copy.height * copy.depth;
}

int main(void) {
    struct box box = {1, 2, 3};
    long volume = doubled_volume(box);
    printf("%ld, and the width is still %ld\n", volume, box.width);
}
