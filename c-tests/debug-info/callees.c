// With optimization, a called function is described as its declaration spells it.
// flags: -g -fdebug-compilation-dir=. -O2 -Xclang -disable-llvm-passes
typedef unsigned long size_t;
void *memchr(const void *restrict, int, size_t);
__attribute__((noreturn)) void fail(const char *reason);
int unprototyped();
int defined_later(int);

int caller(char *text, size_t size) {
  if (!memchr(text, 0, size)) fail("too long");
  __builtin_snprintf(text, size, "%d", 1);
  return unprototyped() + defined_later(1);
}

int defined_later(int value) { return value; }
