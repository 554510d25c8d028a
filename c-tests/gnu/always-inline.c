// An always_inline function is inlined even without optimization.
static inline __attribute__((always_inline)) int twice(int n) { return 2 * n; }

int main(void) { return twice(21); }
