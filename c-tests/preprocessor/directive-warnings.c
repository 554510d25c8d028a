// The preprocessor's warnings, and the pragmas that turn them on and off.
#define SIZE 1
#define SIZE 1
#define SIZE 2 // warning: 'SIZE' macro redefined
#if 0
#elsif 1       // warning: did you mean '#elif'
#endif SIZE    // warning: extra tokens
#if -1 < 1u    // warning: converted from a negative value
#endif
#pragma GCC diagnostic push
#pragma GCC diagnostic warning "-Wundef"
#pragma GCC diagnostic ignored "-Wmacro-redefined"
#define SIZE 3
#if MISSING    // warning: 'MISSING' is not defined
#endif
#pragma GCC diagnostic pop
#if MISSING
#endif
#pragma GCC diagnostic pop // warning: no matching push
#pragma pack(3)            // warning: expected #pragma pack parameter
#pragma message "size " "known" // warning: size known
int x;
