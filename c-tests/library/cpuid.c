// The processor's own answers agree with each other.
// differs from clang: the !srcloc numbers of assembly in a header are minicc's own
#include <cpuid.h>
#include <stdio.h>
#include <x86intrin.h>

int main(void) {
  unsigned a, b, c, d, vendor;
  int registers[4];
  unsigned last = __get_cpuid_max(0, &vendor);
  __cpuid(0, a, b, c, d);
  printf("%d %d\n", a == last, b == vendor);
  printf("%d\n", __get_cpuid(1, &a, &b, &c, &d));
  printf("%d\n", !!(d & bit_SSE2));
  __cpuidex(registers, 7, 0);
  printf("%d\n", !__get_cpuid_count(7, 0, &a, &b, &c, &d) || b == (unsigned)registers[1]);
  printf("%d\n", __get_cpuid(last + 1, &a, &b, &c, &d));
  _mm_pause();
  _mm_lfence();
  return __rdtsc() == 0;
}
