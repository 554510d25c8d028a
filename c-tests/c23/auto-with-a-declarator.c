// As in clang, `auto` can stand for a part of the initializer's type.
// flags: -std=c23
#include <stdio.h>

static int twice(int n) { return 2 * n; }

int main(void) {
    int pair[2] = {1, 2};
    auto word[] = "four";
    const auto *to_const = pair;
    auto *const fixed = pair;
    auto (*whole)[2] = &pair;
    auto (*function)(int) = twice;
    printf("%zu %zu %d ", sizeof word, sizeof *whole, function(4));
    printf("%d %d\n", _Generic(to_const, const int *: 1, default: 0), _Generic(&fixed, int *const *: 1, default: 0));
}
