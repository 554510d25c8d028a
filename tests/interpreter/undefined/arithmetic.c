// Arithmetic that has no result, whether or not its operands are constants.
#include <limits.h>
#include <math.h>
#include <stdlib.h>

static void use(long value) {}

static void overflow(int largest, int smallest, long long wide) {
    use(largest + 0);
    use(largest + 1u);
    use(largest + 1); // SignedOverflow: `largest + 1` overflows: 2147483647 + 1 is 2147483648, and the largest `int` is 2147483647
    use(INT_MAX - 1 + 1);
    use(INT_MAX + 1); // SignedOverflow: 2147483647 + 1
    if (INT_MAX + 1 < 0) use(0); // SignedOverflow: 2147483647 + 1
    use(smallest - 1); // SignedOverflow: the smallest `int` is -2147483648
    use(-largest);
    use(-smallest); // SignedOverflow: -(-2147483648) is 2147483648
    use(largest * 2L);
    use(largest * 2); // SignedOverflow: 2147483647 * 2
    use(wide + 1); // SignedOverflow: the largest `long long`
    use((__int128)wide * wide > 0);
    use((__int128)wide * wide * 4 > 0); // SignedOverflow: the largest `__int128`
    use(abs(-largest));
    use(abs(smallest)); // SignedOverflow: cannot hold -(-2147483648)
    largest++; // SignedOverflow: `largest++` overflows

    short narrow = SHRT_MAX;
    narrow++;
    narrow += SHRT_MAX;
    unsigned short promoted = USHRT_MAX;
    use(promoted * 2);
    use(promoted * promoted); // SignedOverflow: 65535 * 65535
}

static void division(int zero, int smallest) {
    use(7 / (zero + 1));
    use(7 / zero); // Division: `7 / zero` divides 7 by zero
    use(7u % zero); // Division: divides 7 by zero
    use(7 / 0); // Division: divides 7 by zero
    use(7.0 / zero > 0);
    use(smallest / 1);
    use(smallest / -1); // Division: -2147483648 / -1 is 2147483648
    use(smallest % -1); // Division: overflows
    use(div(7, zero).quot); // Division: divides 7 by zero
}

static void shifts(int one) {
    use(1u << 31);
    use(one << 30);
    use(one << 31); // Shift: 1 << 31 is 2147483648
    use(1 << 31); // Shift: 1 << 31 is 2147483648
    use(1L << 32);
    use(1u << 32); // Shift: shifts by 32, but only 0 to 31 are allowed for `unsigned int`
    use(one >> 32 * one); // Shift: shifts by 32
    use(one << -one); // Shift: shifts by -1
    use(one << (1L << 32) * one); // Shift: shifts by 4294967296
    use(one << (1L << 32)); // Shift: shifts by 4294967296
    use(-one >> 1);
    use(-one << 1); // Shift: shifts -1 to the left
}

static void conversions(double large, float small) {
    use((long)large);
    use((int)large); // FloatToInteger: converts 10000000000.0 to an integer type that holds -2147483648 to 2147483647
    use((int)2147483647.9);
    use((int)1e10); // FloatToInteger: converts 10000000000.0
    use((unsigned)small);
    use((unsigned)(small * 2)); // FloatToInteger: converts -1.0 to an integer type that holds 0 to 4294967295
    use((int)NAN); // FloatToInteger: converts NaN
    use((signed char)(large / 1e8));
    use((signed char)(large / 1e7)); // FloatToInteger: -128 to 127
    use((long)(1e19L)); // FloatToInteger: converts 1e19
}

static void lengths(int one) {
    int fine[one];
    int empty[one - 1]; // ArrayLength: `one - 1` is 0, but the length of an array must be positive
    int negative[-one]; // ArrayLength: is -1
}

int main(void) {
    overflow(INT_MAX, INT_MIN, LLONG_MAX);
    division(0, INT_MIN);
    shifts(1);
    conversions(1e10, -0.5f);
    lengths(1);
}
