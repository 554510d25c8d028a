// A signed atomic keeps its sign when it is promoted for a compound assignment.
// differs from clang: it zero-extends the old value
#include <stdio.h>
int main(void) {
  _Atomic signed char c = -8;
  c /= 2;
  printf("%d\n", c);
}
