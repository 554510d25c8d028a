// A _BitInt is never promoted, so even a narrow one can overflow when it is incremented.
// flags: -std=c23
// check: add nsw i7
int main(void) {
    _BitInt(7) n = -1;
    return ++n;
}
