// A pointer survives a round trip through uintptr_t (ptrtoint, inttoptr).
#include <stdint.h>

int main(void) {
    int value = 9;
    uintptr_t address = (uintptr_t)&value;
    return *(int *)address;
}
