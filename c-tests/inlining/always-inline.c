#define INLINE static inline __attribute__((always_inline))
struct Large { long words[4]; };
static const int table[] = {4, 5};
INLINE int straight(int x) { return x + 0 + table[1]; }
INLINE int branching(int x) {
  if (__builtin_expect(!!(x), 1)) return 1;
  int local[3] = {1, 2, 3};
  return local[x] && straight(x);
}
INLINE int copies(struct Large large, int *restrict pointer) { return large.words[0] + branching(*pointer); }
INLINE struct Large makes(int x) { struct Large large = {{x}}; return large; }
INLINE void loops(int n) {
  char bytes[n];
  do { while (n--) bytes[n] = 0; } while (0);
  switch (n) { case 1: case 2: break; default: n++; }
}
INLINE void never_returns(void) { __builtin_trap(); __builtin_unreachable(); }
INLINE int recursive(int x) { return x ? recursive(x - 1) : 0; }
static const union { int whole; char low; } one_byte = {0};
INLINE unsigned masks(unsigned x) { return (x >> 24 & 0xff) + (x << 8 & ~0xffu) + ((unsigned char)x & 0xff) + one_byte.low; }
INLINE int address_taken(void) { return 0; }
int (*pointer)(void) = address_taken;
int ordinary(int x) { return x; }
__attribute__((flatten)) int flattened(void) { return ordinary(0); }
int main(void) {
  int one = 1;
  loops(2);
  if (!one) never_returns();
  return copies(makes(1), &one) + copies(makes(0), &one) + straight(-8) + recursive(1) + address_taken() + flattened() + masks(0);
}
