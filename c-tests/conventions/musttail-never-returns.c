// A tail call is followed by `ret`, even if the callee never returns.
// differs from clang: it puts `unreachable` there
// check: musttail call void @stop(
#include <stdio.h>
#include <stdlib.h>

static _Noreturn void stop(int status) {
    puts("stopping");
    exit(status);
}

static void forward(int status) { __attribute__((musttail)) return stop(status); }

int main(void) { forward(0); }
