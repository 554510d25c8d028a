// `n += 1.5` adds in double and then truncates, for an atomic integer too.
// differs from clang: it truncates the operand first
#include <stdio.h>
int main(void) {
  _Atomic int n = -2;
  n += 1.5;
  printf("%d\n", n);
}
