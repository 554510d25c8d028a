// An integer that is converted to a pointer and back is the integer again.
static inline __attribute__((always_inline)) long g(int *p, unsigned long base) { return p - (int *)base; }
long f(int *p, unsigned long b) { return g(p, b); }
