/* <limits.h>: what POSIX adds to the compiler's own. */

#ifndef __PORTABLE_LIMITS_H
#define __PORTABLE_LIMITS_H

#include <__portable.h>

#ifdef __PORTABLE_POSIX
#define NAME_MAX 255
#define PATH_MAX 4096
#define LINE_MAX 2048
#define SSIZE_MAX __PTRDIFF_MAX__
#endif

#endif
