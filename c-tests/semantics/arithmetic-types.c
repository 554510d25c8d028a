// The types that the promotions and the usual arithmetic conversions give.
enum small { SMALL } small;
enum negative { NEGATIVE = -1 } negative;
enum large { LARGE = 0x100000000, AFTER } large;
enum __attribute__((packed)) tiny { TINY = 200 } tiny;
enum top { TOP = 0x80000000, NEXT = TOP + 1, BELOW = 0x7fffffff, ABOVE } top;
struct { unsigned narrow : 5, full : 32; unsigned long wide : 33, fits : 31; long exact : 32; _Bool flag : 1; enum small kind : 2; } bits;
long signed_long; unsigned long long widest; unsigned word; char character; _BitInt(7) seven; unsigned _BitInt(32) word_sized; _BitInt(64) long_sized;
_Complex float complex_float; _Complex int complex_int; _Complex char complex_char; double real;
long enumerations(void) { return small + negative + large + tiny + top + sizeof(TOP) + sizeof(ABOVE) + sizeof(AFTER) + (NEXT > -1); }
long bit_fields(void) { return -bits.narrow / 2 + bits.full / 2 + bits.wide / 2 + bits.fits / 2 + bits.exact / 2 + bits.flag + bits.kind / 2; }
long bit_field_values(void) { return (bits.narrow = 1) / 2 + (0, bits.narrow) / 2 + ++bits.narrow / 2 + bits.narrow++ / 2 + (bits.narrow /= word); }
long ranks(void) { return signed_long / word + signed_long / widest + seven / character + seven / seven + word_sized / 2 + long_sized / word + -seven; }
void complexes(void) {
    complex_float = complex_float * 2 + real;
    complex_float = 3 / complex_float;
    complex_float = complex_int + real;
    complex_int = complex_int * character + complex_char;
    complex_char = complex_char + complex_char;
    complex_float *= 2;
    real += complex_float;
    word = complex_float == 1 || complex_int != 2;
    complex_float = word ? complex_float : 1;
    complex_float = complex_int * complex_float;
}
long omitted_middle(char *text, short number) { return (text ?: "none")[0] + (character ?: signed_long) + (number++ ?: 2) + (real ?: 1); }
long literals[] = {sizeof 2147483648, sizeof 0x80000000, -0x80000000 > 0, -2147483648 > 0, sizeof 'a', sizeof u'a', sizeof L"ab", sizeof 1wb};
