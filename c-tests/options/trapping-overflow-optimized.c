// In optimized code, the checks of one operation share a trap.
// flags: -ftrapv -O2 -Xclang -disable-llvm-passes
#include "trapping-overflow.c"
