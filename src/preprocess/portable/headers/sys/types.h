/* <sys/types.h>: types of the system (POSIX). */

#ifndef __PORTABLE_SYS_TYPES_H
#define __PORTABLE_SYS_TYPES_H

#include <__portable.h>

typedef __PTRDIFF_TYPE__ ssize_t;
typedef __INT64_TYPE__ off_t, time_t, clock_t;
typedef __UINT64_TYPE__ dev_t, ino_t, nlink_t;
typedef unsigned mode_t, uid_t, gid_t;
typedef int pid_t;

typedef __INT8_TYPE__ int8_t;
typedef __INT16_TYPE__ int16_t;
typedef __INT32_TYPE__ int32_t;
typedef __INT64_TYPE__ int64_t;

#endif
