/* <stdarg.h>: variable arguments (C23 7.16).
   A C library may define __need___va_list or __need_va_list first, to get only the type. */

#ifndef __GNUC_VA_LIST
#define __GNUC_VA_LIST
typedef __builtin_va_list __gnuc_va_list;
#endif

#if (defined __need_va_list || !defined __need___va_list) && !defined _VA_LIST
#define _VA_LIST
typedef __builtin_va_list va_list;
#endif

#if !defined __need___va_list && !defined __need_va_list && !defined __STDARG_H
#define __STDARG_H
#if defined __STDC_VERSION__ && __STDC_VERSION__ >= 202311L
#define va_start(list, ...) __builtin_va_start(list, 0)
#else
#define va_start(list, last) __builtin_va_start(list, last)
#endif
#define va_arg(list, type) __builtin_va_arg(list, type)
#define va_end(list) __builtin_va_end(list)
#define __va_copy(to, from) __builtin_va_copy(to, from)
#if !defined __STRICT_ANSI__ || defined __STDC_VERSION__ && __STDC_VERSION__ >= 199901L
#define va_copy(to, from) __builtin_va_copy(to, from)
#endif
#endif

#undef __need___va_list
#undef __need_va_list
