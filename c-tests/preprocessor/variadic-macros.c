// __VA_OPT__ and GNU's `, ##` both drop a comma when there are no variable arguments.
#include <stdio.h>

#define LOG(format, ...) printf(format "\n" __VA_OPT__(,) __VA_ARGS__)
#define GNU_LOG(format, arguments...) printf(format "\n", ##arguments)

int main(void) {
    LOG("plain");
    LOG("%d and %d", 1, 2);
    GNU_LOG("plain");
    GNU_LOG("%d", 3);
}
