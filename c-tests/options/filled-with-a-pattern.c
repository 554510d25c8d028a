// The pattern makes pointers invalid and floats NaNs.
// flags: -ftrivial-auto-var-init=pattern
#include "filled-with-zeros.c"
