// The private copy of an inline library function is `nounwind` only if every call in it is.
// flags: -O2 -Xclang -disable-llvm-passes
#define FORTIFIED extern inline __attribute__((always_inline, gnu_inline))
int may_unwind(const char *);
__attribute__((nothrow)) unsigned long cannot_unwind(const char *);

FORTIFIED int strcmp(const char *first, const char *second) { return may_unwind(first); }
FORTIFIED unsigned long strlen(const char *text) { return cannot_unwind(text); }

int use(const char *text) { return strcmp(text, text) + strlen(text); }
