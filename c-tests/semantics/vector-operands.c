// How scalars and unlike vectors are converted beside a vector.
typedef int ints __attribute__((vector_size(16)));
typedef unsigned char bytes __attribute__((vector_size(16)));
typedef double doubles __attribute__((vector_size(16)));
ints folded = (ints){1, 2} + 3, compared = (ints){1, 2} == (ints){1}, recast = (ints)(doubles){1.0};
struct { ints first; int after; } elided = {1, 2, 3, 4, 5};
ints operate(ints a, bytes b, doubles d, char c, long wide) {
    a = a + c - 1;
    b = b + 1;
    b <<= c;
    a = a >> wide;
    a = 1 << a;
    a = a + b;
    a += b;
    d = d * 2 + c + 1.0f;
    a = d < d;
    a[1] = (a + a)[2];
    return c ? a : a + 1;
}
