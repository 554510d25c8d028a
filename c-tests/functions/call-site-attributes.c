// What a call gains from the attributes of its caller and of its callee.
// compile only
int plain(int);
__attribute__((noinline)) int never_inlined(int);
void *aligned(int) __attribute__((assume_aligned(32)));
void *offset(int) __attribute__((assume_aligned(32, 4)));
void *as_asked(int) __attribute__((alloc_align(1)));
void forbidden(void) __attribute__((error("do not call this")));

__attribute__((flatten)) int flattened(int (*pointer)(int)) { return plain(1) + never_inlined(2) + pointer(3); }

void alignments(int n) {
    aligned(n);
    offset(n);
    as_asked(n);
    as_asked(16);
}

void reported(void) { forbidden(); }
