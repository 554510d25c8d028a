// A static assertion is checked by the compiler and leaves nothing in the IR.
#include <assert.h>
#include <stddef.h>

struct header {
    char tag;
    int length;
    static_assert(sizeof(int) == 4, "the format has 32-bit lengths");
};
_Static_assert(offsetof(struct header, length) == 4, "three bytes of padding");

int main(void) { return sizeof(struct header); }
