// The __atomic builtins, by value and by address.
#include <stdio.h>
int main(void) {
  int n = 5, expected = 4, *pointer = &n;
  unsigned char byte = 200;
  float real = 1, other = 2;
  printf("%d\n", __atomic_add_fetch(&n, 2, __ATOMIC_RELAXED));
  printf("%d\n", __atomic_fetch_nand(&n, 3, __ATOMIC_ACQ_REL));
  printf("%d\n", __atomic_nand_fetch(&n, 3, __ATOMIC_CONSUME));
  printf("%d\n", __atomic_max_fetch(&n, 9, __ATOMIC_RELEASE));
  printf("%d\n", __atomic_min_fetch(&byte, 9, __ATOMIC_SEQ_CST));
  printf("%d\n", __atomic_compare_exchange_n(&n, &expected, 1, 0, __ATOMIC_SEQ_CST, __ATOMIC_ACQUIRE));
  printf("%d\n", expected == __atomic_exchange_n(&n, 0, __ATOMIC_ACQUIRE));
  printf("%f\n", __atomic_sub_fetch(&real, 0.5, __ATOMIC_SEQ_CST));
  __atomic_fetch_add(&pointer, sizeof n, __ATOMIC_SEQ_CST);
  __atomic_exchange(&real, &other, &other, __ATOMIC_SEQ_CST);
  __atomic_load(&other, &real, __ATOMIC_ACQUIRE);
  __atomic_store_n(&byte, 0, __ATOMIC_RELEASE);
  printf("%d %f %d\n", pointer == &n + 1, real, __atomic_test_and_set(&byte, __ATOMIC_ACQUIRE));
  __atomic_clear(&byte, __ATOMIC_RELEASE);
  __atomic_thread_fence(__ATOMIC_ACQUIRE);
  __atomic_signal_fence(__ATOMIC_SEQ_CST);
  __atomic_thread_fence(__ATOMIC_RELAXED);
  return __atomic_load_n(&byte, __ATOMIC_RELAXED) + !__atomic_always_lock_free(sizeof n, 0);
}
