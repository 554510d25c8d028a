// The older __sync builtins are all sequentially consistent, but for the release of a lock.
#include <stdio.h>
int main(void) {
  short n = 6;
  char *text = "ab", *other = text + 1;
  printf("%d\n", __sync_fetch_and_add(&n, 1));
  printf("%d\n", __sync_xor_and_fetch(&n, 2));
  printf("%d\n", __sync_nand_and_fetch(&n, 3));
  printf("%d\n", __sync_bool_compare_and_swap(&n, 0, 1));
  printf("%s\n", __sync_val_compare_and_swap(&text, text, other));
  printf("%d\n", __sync_lock_test_and_set(&n, 1));
  __sync_synchronize();
  __sync_lock_release(&n);
  return n;
}
