struct pair { long a, b; };
struct vector { float x, y, z; };
struct big { long items[3]; };

long alone(struct pair p) { return p.b; }
long after_five(int a, int b, int c, int d, int e, struct pair p) { return p.b; }
float height(struct vector v) { return v.z; }

struct big make(long n) {
    struct big big;
    big.items[0] = n;
    return big;
}

int main(void) {
    struct pair p = {1, 2};
    return alone(p) - after_five(1, 2, 3, 4, 5, p) + height((struct vector){1, 2, 0}) + make(0).items[0];
}
