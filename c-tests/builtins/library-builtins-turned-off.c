// -fno-builtin makes the library's names ordinary, and leaves the prefixed ones alone.
// flags: -fno-builtin
#include <math.h>
#include <string.h>
double use(char *text) {
  memset(text, 0, strlen("four"));
  __builtin_memset(text, 0, __builtin_strlen("four"));
  return fabs(*text);
}
