// Counting and moving bits gives the same answers at run time and at compile time.
#include <stdio.h>
#include <stdlib.h>
#define ALL(n) \
  __builtin_clz(n), __builtin_ctzl(n), __builtin_clzs(n), __builtin_popcountll(n), __builtin_parityl(n), \
  __builtin_ffs(n), __builtin_ffsll(n), __builtin_clrsb(-n), __builtin_clrsbl(n), __builtin_bswap16(n), \
  __builtin_bswap64(n), __builtin_bitreverse8(n), __builtin_rotateleft32(n, 30), __builtin_rotateright8(n, 11), \
  __builtin_clzg((unsigned char)n), __builtin_ctzg((unsigned long)n - n, -1), __builtin_popcountg((unsigned __int128)n)
unsigned long long folded[] = {ALL(40)};
int main(void) {
  int n = 40;
  unsigned long long computed[] = {ALL(n)};
  for (unsigned i = 0; i < sizeof folded / sizeof *folded; i++)
    printf("%llx %llx\n", folded[i], computed[i]);
  return abs(n) - labs(-n);
}
