// A declaration after the definition adds no attribute of a new kind, so `early` never runs and `get` takes null.
#include <stdio.h>

void early(void) { puts("too early"); }
void early(void) __attribute__((constructor)); // warning: must precede the definition

int get(int *p) { return p ? *p : 0; }
int get(int *) __attribute__((nonnull)); // warning: must precede the definition

int count = 1;
extern int count __attribute__((weak, aligned(64))); // warning: must precede the definition
extern int count __asm__("other"); // warning: must precede the definition

__attribute__((cold)) void rare(void) { for (;;) {} }
__attribute__((cold)) _Noreturn void rare(void);

extern int unplaced __attribute__((used)); // warning: not defined
extern int unplaced __attribute__((section(".data.one"))); // warning: missing from the earlier
extern int unplaced __attribute__((section(".data.two"))); // warning: differs

struct pair { char a; int b; };
struct __attribute__((packed)) pair pair; // warning: must precede the definition
_Static_assert(sizeof pair == 8, "it is not packed");

int main(void) { printf("%d %d\n", get(0), (int)__alignof__(count)); }
