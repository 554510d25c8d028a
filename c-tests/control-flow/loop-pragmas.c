// Loop pragmas become the loop's metadata.
// compile only
void step(int);

void loops(int n) {
#pragma unroll
    for (int i = 0; i < n; i++)
        step(i);
#pragma unroll 4
    while (n--)
        step(n);
#pragma nounroll
    do
        step(n);
    while (n++ < 3);
#pragma clang loop vectorize(enable) interleave_count(2) unroll_count(3)
    for (;;)
        if (n++)
            break;
#pragma clang loop vectorize_width(4) distribute(enable)
    for (; n;)
        n--;
#pragma clang loop vectorize(disable) unroll(full)
    for (; n;)
        n--;
}
