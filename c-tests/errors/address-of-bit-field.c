// A bit-field has no address, even when it is parenthesized and as wide as its type.
struct status { unsigned plain; unsigned word : 32; };

unsigned *locate(struct status *s, int which) {
    if (which)
        return &(s->plain);
    return &(s->word); // error: bit-field
}

int main(void) { return 0; }
