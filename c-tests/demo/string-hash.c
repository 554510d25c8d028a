// FNV-1a: unsigned arithmetic wraps, so its multiplication has no `nsw`.
#include <inttypes.h>
#include <stdio.h>

uint32_t hash(const char *text) {
    uint32_t state = UINT32_C(2166136261);
    for (; *text; text++)
        state = (state ^ (unsigned char)*text) * 16777619u;
    return state;
}

int main(void) { printf("%08" PRIx32 "\n", hash("minicc")); }
