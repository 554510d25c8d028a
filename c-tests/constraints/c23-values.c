// Values and operands that C23 rules out.
// flags: -std=c23
#include <stdckdint.h>

constexpr double scaled = __builtin_nan("") * 4.0; // error: constant expression
constexpr double divided = 1.0 / 0.0; // error: constant expression
constexpr int overflowed[] = {1, 2147483647 + 1}; // error: constant expression
const int only_const = 1;
constexpr int copied = only_const; // error: constant expression
constexpr float quieted = __builtin_nans(""); // error: exactly
constexpr double negated = -__builtin_nan("");
constexpr int asked = __builtin_constant_p(only_const);

enum mode : short { OFF, ON };
enum mode : short;
enum mode : short current; // error: underlying type can be given only
int size = sizeof(enum mode : short); // error: underlying type can be given only
enum small : signed char { LARGE = 200 }; // error: not representable
enum __attribute__((mode(QI))) byte { HUGE = 300 }; // error: not representable

static_assert(&(char){'a'} != &(char){'b'}); // error: constant expression

void check(int *sum, char *text, bool flag, _BitInt(9) bits) {
    ckd_add(sum, *sum, *text); // error: other than plain
    ckd_sub(text, 1, 1); // error: other than plain
    ckd_mul(sum, flag, 1); // error: other than plain
    ckd_mul(sum, bits, 1); // error: other than plain
    __builtin_add_overflow(*text, flag, sum);
    auto **deep = sum; // error: does not match
}
