// Each bad directive gets one error on its own line, and the next one is still read.
#if 1 +            // error: expected value
#endif
#if 1 / 0          // error: division by zero
#elif 1, 2         // error: not a valid binary operator
#elif UNKNOWN(1)   // error: function-like macro 'UNKNOWN' is not defined // clang errors: 0
#elif 1.5          // error: floating point // clang errors: 0
#endif
#ifdef 3           // error: must be an identifier
#endif
#else              // error: #else without #if
#if 0
#if 1
#else
#else              // error: #else after #else
#endif
#endif
#define defined 1  // error: cannot be used as a macro name
#define A(x, x)    // error: duplicate macro parameter
#define B(x) #y    // error: not followed by a macro parameter
#define C ## x     // error: cannot appear at start
#inclde <stdio.h>  // error: invalid preprocessing directive
#include stdio     // error: expected "FILENAME"
#line x            // error: positive integer
#error stop here   // error: stop here
int x;
#if 1              // error: unterminated conditional
