#include <stdarg.h>
struct Floats { float x, y, z; };
struct Mixed { char tag; double value; };
struct Longs { long long a, b; };
struct Large { long long words[4]; };
struct Wrapped { struct { double only[1]; } inner; };
struct __attribute__((packed)) Unaligned { char c; float f; };
struct Empty {};
struct Floats floats(struct Floats a) { return a; }
struct Mixed mixed(struct Mixed a, struct Empty e) { return a; }
struct Large large(struct Large a) { return a; }
struct Wrapped wrapped(struct Wrapped a) { return a; }
struct Unaligned unaligned(struct Unaligned a) { return a; }
unsigned char small(_Bool a, short b, unsigned c, long double d, float _Complex e) { return a; }
long long exhausted(int a, int b, int c, int d, int e, struct Longs pair, int f, int g, struct Mixed last) { return pair.b; }
double variadic(int count, ...) {
  va_list list;
  va_start(list, count);
  double sum = va_arg(list, int) + va_arg(list, struct Floats).y + va_arg(list, struct Large).words[1];
  va_end(list);
  return sum;
}
int unprototyped();
void call(struct Floats f, struct Mixed m, struct Large l) {
  floats(f), mixed(m, (struct Empty){}), large(l), variadic(3, 1, f, l), unprototyped(m);
}
__attribute__((destructor)) void stop(void) {}
int main(void) { return 0; }
