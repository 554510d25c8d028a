// The bit for protection keys is the one that the processor sets.
// flags: --target=x86_64-linux-gnu
// differs from clang: its cpuid.h has bit 2
// check: global i32 8
#include <cpuid.h>
int bit = bit_PKU;
