// Lifetime markers end on the way of an exception too, but are no reason for a landing pad.
// flags: -fexceptions -O2 -g -fdebug-compilation-dir=. -Xclang -disable-llvm-passes
#include "exceptions-run-cleanups.c"

void only_markers(void) {
    int x = value();
    make();
    release(&x);
}
