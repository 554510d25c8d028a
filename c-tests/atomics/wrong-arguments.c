// Each family of atomic builtins takes its own kinds of object.
void wrong(int n, _Atomic int atomic, const int fixed, float real, _BitInt(7) odd) {
  __atomic_load_n(n, 0); // error: must be a pointer
  __c11_atomic_load(&n, 0); // error: a pointer to an '_Atomic' type
  __atomic_load_n(&atomic, 0); // error: not '_Atomic'
  __atomic_store_n(&fixed, 1, 0); // error: not 'const'
  __atomic_fetch_or(&real, 1, 0); // error: a pointer to an integer
  __sync_fetch_and_add(&real, 1); // error: an integer or a pointer
  __atomic_load_n(&odd, 0); // error: other than a '_BitInt'
  __atomic_store_n(&n, 1); // error: too few arguments
}
