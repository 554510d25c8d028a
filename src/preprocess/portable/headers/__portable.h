/* <__portable.h>: what the headers of the portable C library share. */

#ifndef __PORTABLE_H
#define __PORTABLE_H

#define __need_size_t
#define __need_NULL
#include <stddef.h>

/* As in glibc, a strict standard hides the names that it does not reserve, unless the program asks for them. */
#if !defined __STRICT_ANSI__ || defined _POSIX_C_SOURCE || defined _XOPEN_SOURCE || defined _DEFAULT_SOURCE || \
    defined _GNU_SOURCE
#define __PORTABLE_POSIX 1
#endif
#if defined __PORTABLE_POSIX || __STDC_VERSION__ + 0 >= 199901L
#define __PORTABLE_C99 1
#endif

#define __PORTABLE_NORETURN __attribute__((__noreturn__))
#define __PORTABLE_FORMAT(kind, text, first) __attribute__((__format__(kind, text, first)))

#endif
