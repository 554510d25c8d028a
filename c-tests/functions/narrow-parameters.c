// signext and zeroext say how a narrow argument or result fills its register.
signed char negate(signed char n) { return -n; }
unsigned short doubled(unsigned short n, _Bool really) { return really ? 2 * n : n; }

int main(void) { return doubled(20, 1) + negate(2); }
