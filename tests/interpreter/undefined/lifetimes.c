// An object may be used only while it is alive, and freed only once.
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct Large { long values[4]; };
static jmp_buf somewhere;
static long *parameter;

static void use(long value) {}
static int *local(void) { int n = 1; return &n; }
static int *lasting(void) { static int n = 1; return &n; }
static void by_value(struct Large large) { parameter = large.values; use(*parameter); }
static void mark(void) { setjmp(somewhere); }

static void heap(void) {
    int *block = calloc(4, sizeof *block), local = 0;
    use(block[1]);
    free(block + 1); // InvalidFree: frees a pointer that is 4 bytes into the block from `calloc(4, sizeof *block)`
    free(&local); // InvalidFree: frees what is not from `malloc`, but is `local`
    free("text"); // InvalidFree: the string literal `"text"`
    free(NULL);
    free(block);
    int *next = calloc(4, sizeof *next);
    use(block[1]); // UseAfterFree: `block[1]` reads the block from `calloc(4, sizeof *block)` after it was freed
    *block = 1; // UseAfterFree: `*block` writes
    use(strlen((char *)block)); // UseAfterFree: after it was freed
    free(block); // InvalidFree: frees for the second time
    realloc(block, 8); // InvalidFree: for the second time

    int *moved = realloc(next, 8);
    use(moved[0]);
    use(next[0]); // UseAfterFree: after it was freed
    free(moved);

    FILE *file = tmpfile();
    fputc('a', file);
    fclose(file);
    fputc('a', file); // UseAfterFree: after it was closed
}

static void stack(int length) {
    use(*lasting());
    use(*local()); // EndedLifetime: reads `n` after its lifetime has ended

    int *pointer;
    {
        int inner = 1;
        pointer = &inner;
        use(*pointer);
    }
    use(*pointer); // EndedLifetime: reads `inner` after its lifetime has ended

    for (int round = 0; round < 2; round++) {
        int fresh = round;
        if (round == 1) use(*pointer); // EndedLifetime: reads `fresh`
        pointer = &fresh;
        use(*pointer);
    }

    {
        int varying[length];
        pointer = varying;
        *pointer = 1;
    }
    *pointer = 1; // EndedLifetime: writes `varying`

    {
        pointer = (int[]){1, 2};
        use(pointer[1]);
    }
    use(pointer[1]); // EndedLifetime: after its lifetime has ended

    by_value((struct Large){0});
    use(*parameter); // EndedLifetime: reads `large`

    if (!setjmp(somewhere)) longjmp(somewhere, 1);
    mark();
    longjmp(somewhere, 1); // InvalidJump: jumps into a function that has returned
}

int main(void) {
    heap();
    stack(2);
}
