// Conditional groups, with `defined` and the __has_ checks.
#define LEVEL 2

#if LEVEL > 2
#error not taken
#elif defined LEVEL && __has_include(<stddef.h>) && !__has_include("absent.h")
int result = 1;
#else
int result = 2;
#endif

#if __has_builtin(__builtin_expect) && __has_attribute(packed) && !UNDEFINED
int main(void) { return result; }
#endif
