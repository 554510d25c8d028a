/* <ctype.h>: character handling (C17 7.4). */

#ifndef __PORTABLE_CTYPE_H
#define __PORTABLE_CTYPE_H

#include <__portable.h>

int isalnum(int);
int isalpha(int);
int iscntrl(int);
int isdigit(int);
int isgraph(int);
int islower(int);
int isprint(int);
int ispunct(int);
int isspace(int);
int isupper(int);
int isxdigit(int);
int tolower(int);
int toupper(int);

#ifdef __PORTABLE_C99
int isblank(int);
#endif
#ifdef __PORTABLE_POSIX
int isascii(int);
int toascii(int);
#endif

#endif
