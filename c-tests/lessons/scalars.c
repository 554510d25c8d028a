int halve(int n) { return n / 2; }
unsigned halve_unsigned(unsigned n) { return n / 2; }
double third(float x, double y) { return x * 0.5f < y ? 0.25 : 1.0 / 3; }
void clear(int *p) { *p = 0; }
int apply(int (*f)(int), int n) { return f(n); }

int main(void) {
    int n = apply(halve, 8);
    clear(&n);
    return n + halve_unsigned(1) + (third(1, 2) > 1);
}
