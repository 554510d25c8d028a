/* <setjmp.h>: nonlocal jumps (C17 7.13). */

#ifndef __PORTABLE_SETJMP_H
#define __PORTABLE_SETJMP_H

#include <__portable.h>

typedef long long jmp_buf[4];

int setjmp(jmp_buf) __attribute__((__returns_twice__));
void longjmp(jmp_buf, int) __PORTABLE_NORETURN;
#define setjmp(buffer) setjmp(buffer)

#ifdef __PORTABLE_POSIX
typedef jmp_buf sigjmp_buf;

int _setjmp(jmp_buf) __attribute__((__returns_twice__));
void _longjmp(jmp_buf, int) __PORTABLE_NORETURN;
int sigsetjmp(sigjmp_buf, int) __attribute__((__returns_twice__));
void siglongjmp(sigjmp_buf, int) __PORTABLE_NORETURN;
#endif

#endif
