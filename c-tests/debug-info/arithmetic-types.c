// Each arithmetic type has its name, size and encoding.
// flags: -g -fdebug-compilation-dir=. -std=gnu23
bool truth;
char plain;
signed char tiny;
unsigned char byte;
short small;
unsigned long long huge;
__int128 wide;
__uint128_t wide_unsigned;
_BitInt(7) seven;
unsigned _BitInt(9) nine;
_Float16 half;
float single;
long double extended;
_Complex double complex_pair;
_Complex int integer_pair;
typeof(nullptr) nothing;
