/* <mm_malloc.h>: aligned allocation on x86. MinGW's <stdlib.h> includes it. */

#ifndef __MM_MALLOC_H
#define __MM_MALLOC_H

#include <stdlib.h>

#ifdef __MINGW32__
#include <malloc.h>
#define _mm_malloc(size, alignment) __mingw_aligned_malloc(size, alignment)
#define _mm_free(memory) __mingw_aligned_free(memory)
#else
int posix_memalign(void **, size_t, size_t);

static __inline__ void *_mm_malloc(size_t __size, size_t __alignment) {
  void *__memory;
  return posix_memalign(&__memory, __alignment < sizeof(void *) ? sizeof(void *) : __alignment, __size) ? 0 : __memory;
}

#define _mm_free(memory) free(memory)
#endif

#endif
