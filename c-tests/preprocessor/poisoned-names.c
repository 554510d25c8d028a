// A poisoned name is an error wherever it is written or pasted, but not in skipped lines or in an earlier macro.
#define EARLIER gets
#pragma GCC poison gets
#pragma GCC poison gets
#define DROP(x)
#define QUOTE(x) #x
#define GLUE(a, b) a##b
int EARLIER;
#if 0
gets
#endif
DROP(gets) // error: poisoned identifier
const char *name = QUOTE(gets); // error: poisoned identifier
int GLUE(ge, ts); // error: poisoned identifier
#define LATER gets // error: poisoned identifier
#if defined(gets) // error: poisoned identifier
#endif
#pragma unknown gets // error: poisoned identifier
#undef gets // error: poisoned identifier
int gets; // error: poisoned identifier
