// __is_identifier and __has_builtin know the keywords that the parser does.
int identifiers[] = {
    __is_identifier(__builtin_bit_cast), __is_identifier(__builtin_convertvector), __is_identifier(__typeof_unqual__),
    __is_identifier(__cdecl), __is_identifier(_ExtInt), __is_identifier(__fp16), __is_identifier(_Decimal32),
    __is_identifier(typeof), __is_identifier(bool), __is_identifier(__builtin_memcpy), __is_identifier(size_t),
};
int builtins[] = {__has_builtin(__builtin_bit_cast), __has_builtin(__builtin_offsetof), __has_builtin(sizeof)};
