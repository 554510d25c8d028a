/* <wchar.h>: wide strings (C17 7.29). The interpreter has the first group of functions. */

#ifndef __PORTABLE_WCHAR_H
#define __PORTABLE_WCHAR_H

#include <__portable.h>

#define __need_wchar_t
#define __need_wint_t
#include <stddef.h>

#define WEOF ((wint_t)-1)

typedef struct {
    int __state;
} mbstate_t;

int wcscmp(const wchar_t *, const wchar_t *);
wchar_t *wcscpy(wchar_t *, const wchar_t *);
size_t wcslen(const wchar_t *);

wchar_t *wcscat(wchar_t *, const wchar_t *);
wchar_t *wcschr(const wchar_t *, wchar_t);
int wcsncmp(const wchar_t *, const wchar_t *, size_t);
int wmemcmp(const wchar_t *, const wchar_t *, size_t);
wchar_t *wmemcpy(wchar_t *, const wchar_t *, size_t);
int wprintf(const wchar_t *, ...);
int swprintf(wchar_t *, size_t, const wchar_t *, ...);
size_t mbrtowc(wchar_t *, const char *, size_t, mbstate_t *);
size_t wcrtomb(char *, wchar_t, mbstate_t *);

#endif
