// A comparison that simplifies to a constant takes its branch and the dead block with it.
#define STEP 1
static inline __attribute__((always_inline)) int pick(unsigned long n, int *p) {
  if ((n & (STEP - 1)) != 0) return 0;
  return *p;
}
int f(unsigned long n, int *p) { return pick(n, p); }
