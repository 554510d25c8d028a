// flags: -O2 -D_FORTIFY_SOURCE=2 -Xclang -disable-llvm-passes
// compile only
#include <string.h>
void *copy(char *to, const char *from, unsigned long size) { return memcpy(to, from, size); }
