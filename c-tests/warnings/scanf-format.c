// scanf stores through pointers, whose types must match exactly but for their signs.
#include <stdio.h>
void read_values(int i, double d, float f, short h, unsigned u, char *s) {
  scanf("%d", i); // warning: '%d' takes a pointer to 'int', but this argument has type 'int'
  scanf("%f", &d); // warning: '%f' takes a pointer to 'float'
  scanf("%lf", &f); // warning: '%lf' takes a pointer to 'double'
  scanf("%d", &h); // warning: takes a pointer to 'int'
  scanf("%d %d", &i); // warning: there is no argument
  scanf("%d %*d %hd %9s %[^]x] %lf", &u, &h, s, s, &d);
}
