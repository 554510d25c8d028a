// String functions of constant arguments have constant values.
#include <string.h>
#include <wchar.h>
static const char word[] = "hello";
long lengths[] = {__builtin_strlen("abc"), __builtin_strlen(word + 1), __builtin_strlen("a\0b"), __builtin_wcslen(L"wide")};
int orders[] = {__builtin_strcmp("a", "b"), __builtin_strcmp("\xff", "a"), __builtin_strncmp(word, "help", 3),
                __builtin_memcmp("a\0b", "a\0a", 3)};
const char *places[] = {__builtin_strchr(word, 'l'), __builtin_strchr(word, 'z'), __builtin_memchr(word, 0, 6)};
long in_code(char *text) { return strlen("four") + strcmp(word, "hello") + strlen(text) + *strchr("ab", 'b'); }
