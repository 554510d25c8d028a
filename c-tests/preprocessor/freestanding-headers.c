// flags: -ffreestanding -std=c23
// The compiler's own headers need no C library.
#include <float.h>
#include <iso646.h>
#include <limits.h>
#include <stdalign.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdnoreturn.h>

long long signed_limits[] = {CHAR_MIN, SHRT_MIN, INT_MAX, LLONG_MIN, INT8_MIN, INT_LEAST16_MAX, INT64_MIN, INTPTR_MAX,
                             PTRDIFF_MIN, WCHAR_MIN, WINT_MIN, SIG_ATOMIC_MAX, INT64_C(1) << 40, ULONG_WIDTH};
unsigned long long unsigned_limits[] = {UCHAR_MAX, UINT_MAX, UINT16_MAX, UINT_FAST32_MAX, SIZE_MAX, UINTMAX_C(7)};
long double float_limits[] = {FLT_EPSILON, FLT_TRUE_MIN, DBL_MAX, LDBL_MIN, DECIMAL_DIG, FLT_EVAL_METHOD};
size_t sizes[] = {sizeof(int_fast16_t), sizeof(wchar_t), sizeof(va_list), alignof(max_align_t), 1 and not 0};
max_align_t widest;
