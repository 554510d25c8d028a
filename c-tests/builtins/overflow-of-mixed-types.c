// Checked arithmetic works as if with infinite precision, whatever the three types.
#include <stdio.h>
#define TRY(operation, a, b, type) do { \
    type result; \
    int overflowed = __builtin_##operation##_overflow(a, b, &result); \
    printf("%d %lld\n", overflowed, (long long)result); \
  } while (0)
int main(void) {
  int minus = -3;
  unsigned large = 4000000000;
  unsigned long huge = -1;
  char small = 100;
  TRY(add, minus, large, int);
  TRY(sub, small, huge, long);
  TRY(add, small, small, char);
  TRY(add, small, 1, _Bool);
  TRY(mul, minus, large, int);
  TRY(mul, huge, minus, unsigned);
  TRY(mul, small, large, unsigned);
  TRY(mul, large, large, int);
  TRY(mul, minus, large, long);
  TRY(smull, minus, large, long);
  TRY(usub, 1, large, unsigned);
  unsigned long carry, sum = __builtin_addcl(huge, 1, 1, &carry);
  printf("%lu %lu\n", sum, carry);
}
