// setjmp returns twice, and its declaration says so.
#include <setjmp.h>

static jmp_buf recovery;

static void fail(void) { longjmp(recovery, 1); }

int main(void) {
    volatile int attempts = 0;
    setjmp(recovery);
    if (++attempts < 3)
        fail();
    return attempts;
}
