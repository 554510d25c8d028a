// A flexible array member is [0 x T]. Its elements live in the rest of the allocation.
#include <stdlib.h>

struct buffer { int length; short items[]; };

int main(void) {
    struct buffer *buffer = malloc(sizeof *buffer + 3 * sizeof(short));
    for (buffer->length = 0; buffer->length < 3; buffer->length++)
        buffer->items[buffer->length] = 5 * buffer->length;
    int last = buffer->items[2];
    free(buffer);
    return last;
}
