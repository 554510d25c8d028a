// ?: is a branch and a phi, or a select when both arms are constants.
int larger(int a, int b) { return a > b ? a : b; }
int sign(int n) { return n < 0 ? -1 : 1; }

int main(void) { return larger(3, 8) + sign(-5); }
