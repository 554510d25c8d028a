/* <malloc.h>: an old home of malloc. */

#ifndef __PORTABLE_MALLOC_H
#define __PORTABLE_MALLOC_H

#include <stdlib.h>

void *memalign(size_t, size_t);

#endif
