// compile only
struct Large { long words[4]; };
__attribute__((const)) int constant(int);
__attribute__((pure)) int pure(int *);
__attribute__((const)) struct Large constant_through_memory(int);
__attribute__((pure)) int pure_through_memory(struct Large);
__attribute__((malloc, alloc_size(1, 2), returns_nonnull, nothrow, leaf)) void *allocate(int, int);
__attribute__((cold, noreturn)) void fail(void);
__attribute__((returns_twice)) int save(void);
__attribute__((hot, noinline)) int hot(int *restrict a, int *b, int c[static 4], int *d) __attribute__((nonnull(2)));
int hot(int *restrict a, int *b, int c[static 4], int *d) {
  if (save()) fail();
  allocate(1, 2);
  return constant(*a) + pure(b) + pure_through_memory(constant_through_memory(*c + *d));
}
__attribute__((minsize, cold)) void small(void) {}
