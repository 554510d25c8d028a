// memcpy and its kin become intrinsics that know each pointer's alignment.
#define _GNU_SOURCE
#include <alloca.h>
#include <string.h>
#include <strings.h>
struct pair { long a, b; };
void *copies(struct pair *pair, int *numbers, void *bytes, int n) {
  char text[32];
  memcpy(pair, numbers, n);
  memmove(text + 1, text, 8);
  memset(&pair->b, n, sizeof pair->b);
  bzero(text, sizeof text);
  bcopy(numbers, bytes, 4);
  __builtin_memcpy_inline(text, pair, 16);
  __builtin_memset_inline(text, 0, 4);
  return mempcpy(numbers, bytes, n);
}
void stack(int n) {
  memset(alloca(n), 0, n);
  memset(__builtin_alloca_with_align(8, 256), 0, 8);
}
void checked(char *to, char *from, int n) {
  __builtin___memcpy_chk(to, from, 4, 8);
  __builtin___memset_chk(to, 0, 4, -1);
  __builtin___memmove_chk(to, from, n, 8);
  __builtin___strcpy_chk(to, from, 8);
  __builtin___snprintf_chk(to, 4, 1, 8, "%d", n);
}
