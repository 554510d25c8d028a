// _BitInt(N) is iN for any N, and is not promoted to int.
// flags: -std=c23
unsigned _BitInt(7) wrap(unsigned _BitInt(7) a, unsigned _BitInt(7) b) { return a + b; }

int main() {
    _BitInt(100) huge = 1;
    huge <<= 90;
    return wrap(100uwb, 50uwb) + (int)(huge >> 89);
}
