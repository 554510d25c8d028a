// A call finds a declaration in another block, if `int f()` would contradict it.
void first(void) { double half(int); }
double second(void) { return half(3); } // warning: out of scope
