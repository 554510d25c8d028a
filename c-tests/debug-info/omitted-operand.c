// The test of `a ?: b` is where `a` is, which for `(a)` is the parenthesis.
// flags: -g -fdebug-compilation-dir=.
int bare(int a) { return a + 1 ?: 3; }
int parenthesized(int a) { return (a + 1) ?: 3; }
