// A small interpreter: an enum, a switch in a loop and a pointer that walks a stack.
#include <stdio.h>

enum opcode { PUSH, ADD, MULTIPLY, HALT };

static int evaluate(const int *code) {
    int stack[8], *top = stack;
    for (;;) {
        switch ((enum opcode)*code++) {
        case PUSH:
            *top++ = *code++;
            break;
        case ADD:
            top--;
            top[-1] += *top;
            break;
        case MULTIPLY:
            top--;
            top[-1] *= *top;
            break;
        case HALT:
            return top[-1];
        }
    }
}

int main(void) {
    static const int program[] = {PUSH, 3, PUSH, 4, ADD, PUSH, 6, MULTIPLY, HALT};
    printf("%d\n", evaluate(program));
}
