/* <stddef.h>: common definitions (C23 7.21).
   A C library may define __need_size_t and the like first, to get only those parts. */

#if !defined __need_size_t && !defined __need_ptrdiff_t && !defined __need_wchar_t && !defined __need_wint_t && \
    !defined __need_NULL && !defined __need_offsetof && !defined __need_max_align_t && !defined __need_rsize_t && \
    !defined __need_nullptr_t && !defined __need_unreachable
#ifndef __STDDEF_H
#define __need_NULL
#endif
#define __STDDEF_H
#define __need_ptrdiff_t
#define __need_size_t
#define __need_wchar_t
#define __need_offsetof
#if defined __STDC_WANT_LIB_EXT1__ && __STDC_WANT_LIB_EXT1__ >= 1
#define __need_rsize_t
#endif
#if defined __STDC_VERSION__ && __STDC_VERSION__ >= 201112L
#define __need_max_align_t
#endif
#if defined __STDC_VERSION__ && __STDC_VERSION__ >= 202311L
#define __need_nullptr_t
#define __need_unreachable
#endif
#endif

#if defined __need_ptrdiff_t && !defined _PTRDIFF_T
#define _PTRDIFF_T
typedef __PTRDIFF_TYPE__ ptrdiff_t;
#endif

#if defined __need_size_t && !defined _SIZE_T
#define _SIZE_T
typedef __SIZE_TYPE__ size_t;
#endif

#if defined __need_rsize_t && !defined _RSIZE_T
#define _RSIZE_T
typedef __SIZE_TYPE__ rsize_t;
#endif

#if defined __need_wchar_t && !defined _WCHAR_T
#define _WCHAR_T
typedef __WCHAR_TYPE__ wchar_t;
#endif

#ifdef __need_NULL
#undef NULL
#define NULL ((void*)0)
#endif

#if defined __need_nullptr_t && !defined _NULLPTR_T && defined __STDC_VERSION__ && __STDC_VERSION__ >= 202311L
#define _NULLPTR_T
typedef typeof(nullptr) nullptr_t;
#endif

#if defined __need_unreachable && !defined unreachable
#define unreachable() __builtin_unreachable()
#endif

#if defined __need_max_align_t && !defined __CLANG_MAX_ALIGN_T_DEFINED
/* MinGW's headers look for this name. */
#define __CLANG_MAX_ALIGN_T_DEFINED
#ifdef __APPLE__
typedef long double max_align_t;
#else
typedef struct {
#ifdef __i386__
  __attribute__((__aligned__(8)))
#endif
  long long __widest_integer;
  long double __widest_float;
} max_align_t;
#endif
#endif

#if defined __need_offsetof && !defined offsetof
#define offsetof(type, member) __builtin_offsetof(type, member)
#endif

#if defined __need_wint_t && !defined _WINT_T
#define _WINT_T
typedef __WINT_TYPE__ wint_t;
#endif

#undef __need_ptrdiff_t
#undef __need_size_t
#undef __need_rsize_t
#undef __need_wchar_t
#undef __need_NULL
#undef __need_nullptr_t
#undef __need_unreachable
#undef __need_max_align_t
#undef __need_offsetof
#undef __need_wint_t
