// Attributes that describe a returned pointer are dropped from a function that returns something else.
void aligned(void) __attribute__((assume_aligned(16)));
int sized(int) __attribute__((alloc_size(1), alloc_align(1), malloc, returns_nonnull));
int use(void) {
    aligned();
    return sized(8);
}
