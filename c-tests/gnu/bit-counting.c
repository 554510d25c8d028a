// The bit-counting builtins are intrinsics.
#include <stdio.h>

int main(void) {
    unsigned bits = 0x00f00100;
    printf("%d %d %d ", __builtin_popcount(bits), __builtin_clz(bits), __builtin_ctzl(bits));
    printf("%x\n", __builtin_bswap32(bits));
}
