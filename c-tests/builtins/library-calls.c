// A prefixed builtin calls the library's function, with no header, and with the attributes that clang gives it.
int use(char *text, double x) {
  char *copy = __builtin_malloc(__builtin_strlen(text) + 1);
  __builtin_printf("%s\n", __builtin_strcpy(copy, text));
  if (__builtin_memcmp(copy, text, 1))
    __builtin_abort();
  __builtin_free(copy);
  return __builtin_nan(text) + __builtin_tgammaf(x);
}
void *malloc(unsigned long), *calloc(unsigned long, unsigned long), *aligned_alloc(unsigned long, unsigned long);
int toupper(int), vfork(void);
void exit(int);
void declared_by_hand(void) { exit(malloc(1) == calloc(2, 3) || aligned_alloc(64, 64) || toupper('a') || vfork()); }
