// The arguments of printf are checked against its format.
#include <stdio.h>
enum color { RED };
void wrong(int i, long l, double d, char *s, int *p, size_t z) {
  printf("%d\n", l); // warning: '%d' takes 'int', but this argument has type 'long'
  printf("%f\n", i); // warning: '%f' takes 'double'
  printf("%s\n", i); // warning: '%s' takes a pointer to 'char'
  printf("%s\n", p); // warning: '%s' takes a pointer to 'char'
  printf("%p\n", d); // warning: '%p' takes a pointer
  printf("%lld\n", l); // warning: '%lld' takes 'long long'
  printf("%u\n", z); // warning: 'size_t'
  printf("%*s\n", l, s); // warning: takes 'int'
  printf("%d and %d\n", i); // warning: there is no argument for '%d'
  printf("%d\n", i, i); // warning: no conversion for this argument
  printf("%y\n", i); // warning: '%y' is not a complete, valid conversion
  printf("100%"); // warning: '%' is not a complete
  printf(s); // warning: not a string literal
}
void right(char c, short h, unsigned u, float f, long double q, enum color e, unsigned char *bytes, size_t z) {
  printf("%c %d %hd %hhx %d %x %%\n", c, c, h, u, u, e);
  printf("%-8.3f %Lg %s %p %zu %zd %.*s\n", f, q, bytes, bytes, z, z, c, "text");
  printf("%2$d %1$s\n", "positional", 1);
}
