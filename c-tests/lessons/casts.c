short widths(signed char c, unsigned char u) {
    return c + u;
}

int scale(int n, float factor) {
    double exact = n * factor;
    return exact;
}

int is_aligned(void *p) {
    return (unsigned long)p % 8 == 0;
}

int main(void) { return widths(-1, 1) + scale(3, 0.25f) + !is_aligned(0); }
