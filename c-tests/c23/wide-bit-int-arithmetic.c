// Arithmetic on a wide _BitInt gives the same at run time as when it is folded: 2^255 - 19, and 50!.
// flags: -std=c23
#include <stdio.h>
typedef unsigned _BitInt(256) u256;

static void show(u256 value) {
  if (value >= 10) show(value / 10);
  putchar('0' + (int)(value % 10));
}

int main(void) {
  u256 one = 1, factorial = 1;
  for (int factor = 2; factor <= 50; factor++) factorial *= factor;
  show(((u256)1 << 255) - 19);
  printf(" %d\n", (one << 255) - 19 == ((u256)1 << 255) - 19);
  show(factorial);
  puts("");
}
