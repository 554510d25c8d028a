// `a ?: b` is `a ? a : b` with `a` evaluated once.
int calls;

int next(void) { return ++calls; }

int main(void) { return (next() ?: 50) + (calls - 1 ?: 20); }
