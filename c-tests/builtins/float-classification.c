// The classification macros of math.h, at run time and at compile time.
#include <math.h>
#include <stdio.h>
void show(double x, float y, long double z) {
  printf("%d %d %d %d %d %d %d %d\n", isnan(x), isinf(x), isfinite(y), isnormal(z), !!signbit(z), fpclassify(x),
         fpclassify(y), fpclassify(z));
  printf("%d %d %d %d %d %d\n", isgreater(x, y), isgreaterequal(x, 1), isless(y, z), islessequal(x, x),
         islessgreater(x, y), isunordered(x, y));
  printf("%d %d %d %d %d\n", __builtin_isinf(x), __builtin_iszero(x), __builtin_issubnormal(x), __builtin_issignaling(x),
         __builtin_isfpclass(y, 0x108));
}
int folded[] = {isnan(NAN), isinf(-INFINITY), isfinite(1.0), isnormal(1e-310), fpclassify(0.0), fpclassify(1e-310)};
int main(void) {
  show(NAN, 1, -2);
  show(-INFINITY, 0, 1e-4940L);
  show(1e-310, -1, 0);
}
