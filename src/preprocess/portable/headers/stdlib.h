/* <stdlib.h>: general utilities (C17 7.22). */

#ifndef __PORTABLE_STDLIB_H
#define __PORTABLE_STDLIB_H

#include <__portable.h>

#define __need_wchar_t
#include <stddef.h>

#define EXIT_SUCCESS 0
#define EXIT_FAILURE 1
#define RAND_MAX 2147483647
#define MB_CUR_MAX ((size_t)1)

typedef struct {
    int quot, rem;
} div_t;
typedef struct {
    long quot, rem;
} ldiv_t;

double atof(const char *);
int atoi(const char *);
long atol(const char *);
double strtod(const char *, char **);
long strtol(const char *, char **, int);
unsigned long strtoul(const char *, char **, int);

int rand(void);
void srand(unsigned);

void *malloc(size_t);
void *calloc(size_t, size_t);
void *realloc(void *, size_t);
void free(void *);

void abort(void) __PORTABLE_NORETURN;
void exit(int) __PORTABLE_NORETURN;
int atexit(void (*)(void));
char *getenv(const char *);
int system(const char *);

void *bsearch(const void *, const void *, size_t, size_t, int (*)(const void *, const void *));
void qsort(void *, size_t, size_t, int (*)(const void *, const void *));

int abs(int);
long labs(long);
div_t div(int, int);
ldiv_t ldiv(long, long);

int mblen(const char *, size_t);
int mbtowc(wchar_t *, const char *, size_t);
int wctomb(char *, wchar_t);
size_t mbstowcs(wchar_t *, const char *, size_t);
size_t wcstombs(char *, const wchar_t *, size_t);

#ifdef __PORTABLE_C99
typedef struct {
    long long quot, rem;
} lldiv_t;

long long atoll(const char *);
float strtof(const char *, char **);
long double strtold(const char *, char **);
long long strtoll(const char *, char **, int);
unsigned long long strtoull(const char *, char **, int);
void *aligned_alloc(size_t, size_t);
void _Exit(int) __PORTABLE_NORETURN;
void quick_exit(int) __PORTABLE_NORETURN;
int at_quick_exit(void (*)(void));
long long llabs(long long);
lldiv_t lldiv(long long, long long);
#endif

#ifdef __PORTABLE_POSIX
#include <alloca.h>
#include <sys/types.h>

long random(void);
void srandom(unsigned);
int posix_memalign(void **, size_t, size_t);
void *reallocarray(void *, size_t, size_t);
int mkstemp(char *);
int setenv(const char *, const char *, int);
#endif

#endif
