// A struct of three bytes is exchanged as four. The padding must compare equal, and a failure must report what it found.
// differs from clang: it leaves the padding undefined and drops the value that it found
#include <stdatomic.h>
#include <stdio.h>
struct three { char a, b, c; };
int main(void) {
  _Atomic struct three shared;
  struct three expected = {0, 0, 0}, desired = {4, 5, 6};
  atomic_store(&shared, ((struct three){1, 2, 3}));
  int first = atomic_compare_exchange_strong(&shared, &expected, desired);
  printf("%d %d\n", first, expected.c);
  int second = atomic_compare_exchange_strong(&shared, &expected, desired);
  printf("%d %d\n", second, atomic_load(&shared).c);
}
