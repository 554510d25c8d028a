/* <memory.h>: an old name for <string.h>. */

#ifndef __PORTABLE_MEMORY_H
#define __PORTABLE_MEMORY_H

#include <string.h>

#endif
