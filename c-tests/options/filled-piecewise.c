// When optimizing, a small pattern is stored member by member.
// flags: -ftrivial-auto-var-init=pattern -O2 -g -fdebug-compilation-dir=. -Xclang -disable-llvm-passes
#include "filled-with-zeros.c"
