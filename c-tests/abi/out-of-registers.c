// A pair travels in two registers, but goes to the stack whole when only one is left.
struct pair { long a, b; };

long alone(struct pair p) { return p.a + p.b; }
long after_five(int a, int b, int c, int d, int e, struct pair p) { return a + b + c + d + e + p.a + p.b; }

int main(void) {
    struct pair p = {10, 20};
    return alone(p) + after_five(1, 2, 3, 4, 5, p);
}
