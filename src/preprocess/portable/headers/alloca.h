/* <alloca.h>: memory on the stack. */

#ifndef __PORTABLE_ALLOCA_H
#define __PORTABLE_ALLOCA_H

#include <__portable.h>

void *alloca(size_t);
#define alloca(size) __builtin_alloca(size)

#endif
