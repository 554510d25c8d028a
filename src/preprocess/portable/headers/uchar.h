/* <uchar.h>: the types of Unicode characters (C17 7.28). */

#ifndef __PORTABLE_UCHAR_H
#define __PORTABLE_UCHAR_H

#include <__portable.h>

typedef __CHAR16_TYPE__ char16_t;
typedef __CHAR32_TYPE__ char32_t;
#if __STDC_VERSION__ + 0 >= 202311L
typedef unsigned char char8_t;
#endif

#endif
