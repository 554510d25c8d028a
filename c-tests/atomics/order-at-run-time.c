// A memory order that is not constant becomes a switch over the valid ones.
int load(int *p, int order) { return __atomic_load_n(p, order); }
void store(int *p, int order) { __atomic_store_n(p, 1, order); }
int add(int *p, int order) { return __atomic_fetch_add(p, 1, order); }
int exchange(int *p, int *expected, int order, int weak) { return __atomic_compare_exchange_n(p, expected, 1, weak, order, order); }
void fence(int order) { __atomic_thread_fence(order); }
int flag(volatile char *p, int order) { __atomic_clear(p, order); return __atomic_test_and_set(p, order); }
