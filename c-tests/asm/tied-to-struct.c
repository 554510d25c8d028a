// A small struct shares a register with a narrower integer, and an x87 input may be named as a clobber.
struct pair { int first, second; };

struct pair widened(short n) {
  struct pair result;
  __asm__("" : "=r"(result) : "0"(n));
  return result;
}

long double angle(long double x, long double y) {
  long double result;
  __asm__("fpatan" : "=t"(result) : "0"(x), "u"(y) : "st(1)");
  return result;
}
