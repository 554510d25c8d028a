// A builtin is folded even if its argument overflows, as clang does.
unsigned shifted(void) { return __builtin_bswap32(-1 << 1); }
int wrapped(void) { return __builtin_popcount(2147483647 + 1); }
