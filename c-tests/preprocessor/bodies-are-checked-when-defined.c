// A macro that is never used still has its faults reported, and one that is used late means what it did when defined.

#define SAME(a, b) a + /* one */ b
#define SAME(a, b) a + b
#define OTHER(a, b) a + b
#define OTHER(b, a) a + b // warning: redefined
#define UNUSED(a) #b      // error: not followed by a macro parameter
#define DANGLING a ##     // error: cannot appear at end

#define EARLY(first, second) second - first + banned
#define LATER(second, first) first
enum { banned = 1 };
#pragma GCC poison banned
#define LATE banned // error: poisoned

_Static_assert(EARLY(2, LATER(0, 5)) == 4, "");
