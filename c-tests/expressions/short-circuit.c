// && and || as values: the right side has its own block, and a phi joins the paths.
int both(int a, int b) { return a && b; }
int either(int a, int b) { return a || b; }

int main(void) { return both(1, 0) + 2 * either(0, 3); }
