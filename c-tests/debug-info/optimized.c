// With optimization, variables and labels are kept in a list, and called functions are described.
// flags: -g -fdebug-compilation-dir=. -O2 -Xclang -disable-llvm-passes
#include "statements.h"
