/* <sys/times.h>: the time that a process has used (POSIX). The interpreter refuses this function. */

#ifndef __PORTABLE_SYS_TIMES_H
#define __PORTABLE_SYS_TIMES_H

#include <sys/types.h>

struct tms {
    clock_t tms_utime, tms_stime, tms_cutime, tms_cstime;
};

clock_t times(struct tms *);

#endif
