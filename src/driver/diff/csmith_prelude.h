/* This stands in for csmith.h. It prints each variable where that makes a checksum of all, so a wrong result names its
   variable, and a reduced program has no checksum to carry. */
#include <float.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#define NOT_PRINT_CHECKSUM
static const uint32_t crc32_context = 0;
static void crc32_gentab(void) {}

static void transparent_crc(long long value, const char *name, int unused) {
    printf("%s = %lld\n", name, value);
}

static void transparent_crc_bytes(const void *object, int size, const char *name, int unused) {
    for (int i = 0; i < size; i++) printf("%s, byte %d = %d\n", name, i, ((const unsigned char *)object)[i]);
}

