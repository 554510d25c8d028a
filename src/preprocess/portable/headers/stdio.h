/* <stdio.h>: input and output (C17 7.21). */

#ifndef __PORTABLE_STDIO_H
#define __PORTABLE_STDIO_H

#include <__portable.h>

typedef struct __portable_file FILE;
typedef struct {
    long long __offset;
} fpos_t;

extern FILE *stdin, *stdout, *stderr;
#define stdin stdin
#define stdout stdout
#define stderr stderr

#define EOF (-1)
#define BUFSIZ 8192
#define FILENAME_MAX 4096
#define FOPEN_MAX 16
#define L_tmpnam 20
#define TMP_MAX 25
#define SEEK_SET 0
#define SEEK_CUR 1
#define SEEK_END 2
#define _IOFBF 0
#define _IOLBF 1
#define _IONBF 2

FILE *fopen(const char *, const char *);
FILE *freopen(const char *, const char *, FILE *);
FILE *tmpfile(void);
char *tmpnam(char *);
int fclose(FILE *);
int fflush(FILE *);
int remove(const char *);
int rename(const char *, const char *);
void setbuf(FILE *, char *);
int setvbuf(FILE *, char *, int, size_t);

int printf(const char *, ...) __PORTABLE_FORMAT(__printf__, 1, 2);
int fprintf(FILE *, const char *, ...) __PORTABLE_FORMAT(__printf__, 2, 3);
int sprintf(char *, const char *, ...) __PORTABLE_FORMAT(__printf__, 2, 3);
int vprintf(const char *, __builtin_va_list) __PORTABLE_FORMAT(__printf__, 1, 0);
int vfprintf(FILE *, const char *, __builtin_va_list) __PORTABLE_FORMAT(__printf__, 2, 0);
int vsprintf(char *, const char *, __builtin_va_list) __PORTABLE_FORMAT(__printf__, 2, 0);
int scanf(const char *, ...) __PORTABLE_FORMAT(__scanf__, 1, 2);
int fscanf(FILE *, const char *, ...) __PORTABLE_FORMAT(__scanf__, 2, 3);
int sscanf(const char *, const char *, ...) __PORTABLE_FORMAT(__scanf__, 2, 3);

int fgetc(FILE *);
int getc(FILE *);
int getchar(void);
int ungetc(int, FILE *);
char *fgets(char *, int, FILE *);
size_t fread(void *, size_t, size_t, FILE *);
int fputc(int, FILE *);
int putc(int, FILE *);
int putchar(int);
int fputs(const char *, FILE *);
int puts(const char *);
size_t fwrite(const void *, size_t, size_t, FILE *);

int fgetpos(FILE *, fpos_t *);
int fsetpos(FILE *, const fpos_t *);
int fseek(FILE *, long, int);
long ftell(FILE *);
void rewind(FILE *);

void clearerr(FILE *);
int feof(FILE *);
int ferror(FILE *);
void perror(const char *);

#if __STDC_VERSION__ + 0 < 201112L
char *gets(char *);
#endif

#ifdef __PORTABLE_C99
int snprintf(char *, size_t, const char *, ...) __PORTABLE_FORMAT(__printf__, 3, 4);
int vsnprintf(char *, size_t, const char *, __builtin_va_list) __PORTABLE_FORMAT(__printf__, 3, 0);
int vscanf(const char *, __builtin_va_list) __PORTABLE_FORMAT(__scanf__, 1, 0);
int vfscanf(FILE *, const char *, __builtin_va_list) __PORTABLE_FORMAT(__scanf__, 2, 0);
int vsscanf(const char *, const char *, __builtin_va_list) __PORTABLE_FORMAT(__scanf__, 2, 0);
#endif

#ifdef __PORTABLE_POSIX
typedef __builtin_va_list va_list;
typedef __PTRDIFF_TYPE__ ssize_t;
typedef __INT64_TYPE__ off_t;

FILE *fdopen(int, const char *);
int fileno(FILE *);
FILE *popen(const char *, const char *);
int pclose(FILE *);
int fseeko(FILE *, off_t, int);
off_t ftello(FILE *);
ssize_t getline(char **, size_t *, FILE *);
ssize_t getdelim(char **, size_t *, int, FILE *);
void setlinebuf(FILE *);
void flockfile(FILE *);
void funlockfile(FILE *);
int getc_unlocked(FILE *);
int getchar_unlocked(void);
int putc_unlocked(int, FILE *);
int putchar_unlocked(int);
int asprintf(char **, const char *, ...) __PORTABLE_FORMAT(__printf__, 2, 3);
int vasprintf(char **, const char *, __builtin_va_list) __PORTABLE_FORMAT(__printf__, 2, 0);
#endif

#endif
