/* <x86intrin.h>: the intrinsics for timing and spinning. It stands in where clang's headers are missing. */

#ifndef __X86INTRIN_H
#define __X86INTRIN_H

#ifndef __x86_64__
#error <x86intrin.h> is only for x86
#endif

/* __rdtsc is a builtin. */
#define _rdtsc() __rdtsc()
#define __rdtscp(processor) __builtin_ia32_rdtscp(processor)

#define _mm_pause() __builtin_ia32_pause()
#define _mm_lfence() __builtin_ia32_lfence()
#define _mm_mfence() __builtin_ia32_mfence()
#define _mm_sfence() __builtin_ia32_sfence()

#endif
