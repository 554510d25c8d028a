// The prefix of a literal chooses its element type and encoding.
#include <stdio.h>
#include <uchar.h>
#include <wchar.h>

const char narrow[] = u8"π😀";
const char16_t utf16[] = u"π😀";
const char32_t utf32[] = U"π😀";

int main(void) {
    const wchar_t *wide = L"\u03c0" "r";
    printf("%zu %zu %zu\n", sizeof narrow, sizeof utf16, sizeof utf32);
    printf("%x %x %d\n", utf16[1], utf32[1], wide[0] == L'π');
}
