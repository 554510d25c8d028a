/* <stdnoreturn.h>: functions that do not return (C23 7.25). */

#ifndef __STDNORETURN_H
#define __STDNORETURN_H

#define noreturn _Noreturn
#define __noreturn_is_defined 1

#endif
