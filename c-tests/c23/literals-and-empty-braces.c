// Binary literals, digit separators, and {} for "all zero".
// flags: -std=c23
int main() {
    int mask = 0b1010'0101, million = 1'000'000;
    struct { int a, b; } pair = {};
    return (mask & 0xf) + million / 500'000 + pair.b;
}
