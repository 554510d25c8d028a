// Converting to _Bool compares with zero; it does not truncate.
_Bool from_integer(long n) { return n; }
_Bool from_float(double x) { return x; }
_Bool from_pointer(const void *p) { return p; }

int main(void) { return from_integer(256) + 2 * from_float(0.25) + 4 * from_pointer(0); }
