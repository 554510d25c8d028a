// A call to a function that never returns is followed by `unreachable`.
#include <stdio.h>
#include <stdlib.h>
#include <stdnoreturn.h>

noreturn void finish(int status) {
    puts(__func__);
    exit(status);
}

int main(void) { finish(3); }
