// -ftrapv checks signed arithmetic, unless the operands are too narrow or too constant to overflow.
// flags: -ftrapv
int checked(int a, long b, _Atomic int *shared) {
    a++;
    --b;
    a *= 3;
    *shared += a;
    return -a + (a - 1) * b + __builtin_abs(a) + (2147483647 + 1);
}

int unchecked(short s, unsigned char c, unsigned short wide, unsigned u, int *p) {
    s++;
    p++;
    u = u * 2 + -1 + (1 + 2);
    u = s * s;
    u = c * wide;
    u = -s;
    return wide * wide;
}
