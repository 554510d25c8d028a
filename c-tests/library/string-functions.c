// memcpy, memmove and memset become intrinsics, and strlen of a literal is folded.
#include <stdio.h>
#include <string.h>

int main(void) {
    char buffer[16];
    memset(buffer, 0, sizeof buffer);
    memcpy(buffer, "abcdef", strlen("abcdef"));
    memmove(buffer + 1, buffer, 4);
    printf("%s %zu %s\n", buffer, strlen(buffer), strchr(buffer, 'c'));
}
