/* <string.h>: strings and bytes (C17 7.24). */

#ifndef __PORTABLE_STRING_H
#define __PORTABLE_STRING_H

#include <__portable.h>

void *memchr(const void *, int, size_t);
int memcmp(const void *, const void *, size_t);
void *memcpy(void *, const void *, size_t);
void *memmove(void *, const void *, size_t);
void *memset(void *, int, size_t);

char *strcat(char *, const char *);
char *strchr(const char *, int);
int strcmp(const char *, const char *);
int strcoll(const char *, const char *);
char *strcpy(char *, const char *);
size_t strcspn(const char *, const char *);
char *strerror(int);
size_t strlen(const char *);
char *strncat(char *, const char *, size_t);
int strncmp(const char *, const char *, size_t);
char *strncpy(char *, const char *, size_t);
char *strpbrk(const char *, const char *);
char *strrchr(const char *, int);
size_t strspn(const char *, const char *);
char *strstr(const char *, const char *);
char *strtok(char *, const char *);
size_t strxfrm(char *, const char *, size_t);

#if defined __PORTABLE_POSIX || __STDC_VERSION__ + 0 >= 202311L
char *strdup(const char *);
char *strndup(const char *, size_t);
#endif

#ifdef __PORTABLE_POSIX
#include <strings.h>

char *stpcpy(char *, const char *);
char *stpncpy(char *, const char *, size_t);
size_t strnlen(const char *, size_t);
char *strsep(char **, const char *);
char *strtok_r(char *, const char *, char **);
void explicit_bzero(void *, size_t);
#endif

#ifdef _GNU_SOURCE
void *mempcpy(void *, const void *, size_t);
void *memrchr(const void *, int, size_t);
#endif

#endif
