/* <sys/time.h>: the time in microseconds (POSIX). */

#ifndef __PORTABLE_SYS_TIME_H
#define __PORTABLE_SYS_TIME_H

#include <sys/types.h>

struct timeval {
    time_t tv_sec;
    long tv_usec;
};

int gettimeofday(struct timeval *, void *);

#endif
