//! The answers to `__has_feature`, `__has_extension` and `__is_identifier`.

use crate::options::{Dialect, Standard};

const FEATURES: &str = "attribute_analyzer_noreturn attribute_availability attribute_availability_with_message \
    attribute_deprecated_with_message attribute_deprecated_with_replacement attribute_unavailable_with_message \
    attribute_unused_on_fields enumerator_attributes nullability nullability_on_arrays tls";
const C11_FEATURES: &str = "c_alignas c_alignof c_atomic c_generic_selections c_static_assert c_thread_local";
const EXTENSIONS: &str = "c_attributes cxx_binary_literals cxx_fixed_enum gnu_asm gnu_asm_goto_with_outputs \
    gnu_asm_goto_with_outputs_full statement_attributes_with_gnu_syntax";

const KEYWORDS: &str = "auto break case char const continue default do double else enum extern float for goto if int \
    long register return short signed sizeof static struct switch typedef union unsigned void volatile while \
    _Alignas _Alignof _Atomic _BitInt _Bool _Complex _Float16 _Generic _Imaginary _Noreturn _Static_assert \
    _Thread_local _Nonnull _Nullable _Null_unspecified __alignof __alignof__ __asm __asm__ __attribute __attribute__ \
    __auto_type __complex __complex__ __const __const__ __extension__ __float128 __func__ __FUNCTION__ __imag __imag__ \
    __inline __inline__ __int128 __label__ __PRETTY_FUNCTION__ __real __real__ __restrict __restrict__ __signed \
    __signed__ __thread __typeof __typeof__ __volatile __volatile__ __builtin_choose_expr __builtin_offsetof \
    __builtin_types_compatible_p __builtin_va_arg";
const C23_KEYWORDS: &str =
    "alignas alignof bool constexpr false nullptr static_assert thread_local true typeof typeof_unqual";

pub(super) fn has_feature(name: &str, dialect: &Dialect) -> bool {
    lists(FEATURES, name) || dialect.standard >= Standard::C11 && lists(C11_FEATURES, name)
}

pub(super) fn has_extension(name: &str, dialect: &Dialect) -> bool {
    has_feature(name, dialect) || lists(C11_FEATURES, name) || lists(EXTENSIONS, name)
}

pub(super) fn is_keyword(name: &str, dialect: &Dialect) -> bool {
    lists(KEYWORDS, name)
        || dialect.gnu && lists("asm inline typeof", name)
        || dialect.standard >= Standard::C99 && lists("inline restrict", name)
        || dialect.standard >= Standard::C23 && lists(C23_KEYWORDS, name)
}

fn lists(list: &str, name: &str) -> bool {
    list.split(' ').any(|entry| entry == name)
}
