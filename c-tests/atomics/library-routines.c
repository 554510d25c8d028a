// An object of an odd size goes to libatomic.
struct large { long items[3]; };
int large(struct large *p, struct large *q, _Atomic struct large *r, int order) {
  __atomic_load(p, q, __ATOMIC_ACQUIRE);
  __atomic_store(p, q, order);
  __atomic_exchange(p, q, q, order);
  *q = __c11_atomic_exchange(r, *p, order);
  return __atomic_compare_exchange(p, q, q, 0, __ATOMIC_SEQ_CST, __ATOMIC_ACQUIRE);
}
int is_lock_free(void *p, long *q) { return __atomic_is_lock_free(8, p) + __atomic_is_lock_free(8, q) + __c11_atomic_is_lock_free(24); }
// differs from clang on x86_64-w64-windows-gnu: there the struct is padded, and clang compares undefined padding
