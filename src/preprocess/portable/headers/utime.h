/* <utime.h>: setting a file's times (POSIX). The interpreter refuses this function. */

#ifndef __PORTABLE_UTIME_H
#define __PORTABLE_UTIME_H

#include <sys/types.h>

struct utimbuf {
    time_t actime, modtime;
};

int utime(const char *, const struct utimbuf *);

#endif
