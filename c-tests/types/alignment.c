// _Alignas raises the alignment of an alloca, a global or a member.
#include <stdint.h>
#include <stdio.h>

_Alignas(64) char line[3];
struct spaced { char first; _Alignas(16) char second; };

int main(void) {
    _Alignas(32) int local = 0;
    struct spaced spaced = {1, 2};
    printf("%d %d\n", (int)((uintptr_t)line % 64), (int)((uintptr_t)&local % 32));
    printf("%zu %zu %d\n", sizeof spaced, _Alignof(struct spaced), spaced.second);
}
