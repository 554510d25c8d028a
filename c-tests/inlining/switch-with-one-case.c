// An inlined switch with one case becomes a comparison and a branch.
static inline __attribute__((always_inline)) int pick(int n) {
  switch (n) { case 1: return 5; }
  return 0;
}
int f(int n) { return pick(n); }
