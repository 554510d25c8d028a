// Each macro picks the function for its arguments' types (C17 7.25).
// differs from clang: its header overloads functions, where minicc's uses _Generic
#include <stdio.h>
#include <tgmath.h>

#define KIND(x) _Generic(x, int: "i", long: "l", long long: "ll", float: "f", double: "d", long double: "ld", \
  float _Complex: "cf", double _Complex: "cd", long double _Complex: "cld")
#define SHOW(call) show(#call, KIND(call), call);
static void show(const char *text, const char *kind, long double _Complex value) {
  printf("%s %s %.5Lg %.5Lg\n", text, kind, __real__ value, __imag__ value);
}

enum { TWO = 2 } e = TWO;
_Bool b = 1;
char c = 3;
unsigned long long u = 5;
const float f = 0.3f;
volatile double d = 0.7;
long double l = 1.1L;
float _Complex cf = 0.3f + 0.2f * I;
double _Complex cd = 0.7 - 0.1 * I;
long double _Complex cl = 1.1L + 0.4L * I;

#define REALS(each, ...) each(e, __VA_ARGS__) each(b, __VA_ARGS__) each(c, __VA_ARGS__) each(u, __VA_ARGS__) \
  each(f, __VA_ARGS__) each(d, __VA_ARGS__) each(l, __VA_ARGS__)
#define ALL(each, ...) REALS(each, __VA_ARGS__) each(cf, __VA_ARGS__) each(cd, __VA_ARGS__) each(cl, __VA_ARGS__)
#define ONE(x, name) SHOW(name(x))
#define FIRST(x, name, y) SHOW(name(x, y))
#define PAIRS(list, name) list(FIRST, name, c) list(FIRST, name, f) list(FIRST, name, d) list(FIRST, name, l)

int main(void) {
  int whole;
  ALL(ONE, sqrt) ALL(ONE, fabs) ALL(ONE, carg) ALL(ONE, conj) ALL(ONE, cimag)
  REALS(ONE, cbrt) REALS(ONE, lround) REALS(FIRST, frexp, &whole) REALS(FIRST, nexttoward, l)
  PAIRS(REALS, atan2) ALL(FIRST, pow, f) ALL(FIRST, pow, cf)
  SHOW(fma(f, f, f)) SHOW(fma(f, c, f)) SHOW(fma(f, f, l)) SHOW(remquo(l, f, &whole)) SHOW(sin(cos(f)))
}
