// `enable_if` leaves an overload out unless its condition is known to hold, and then prefers it.
#define WHEN(test) __attribute__((overloadable, enable_if(test, "disabled")))
static int sign(int n) __attribute__((overloadable)) { return 0; }
static int sign(int n) WHEN(n > 0);
static int sign(int other) WHEN(other > 0) { return 1; }
static int sign(int n) WHEN(n > 0) WHEN(n > 100) { return 2; }
static int sign(int n) WHEN(n < 0) { return -1; }
static int is_small(char *p) __attribute__((overloadable)) { return 0; }
static int is_small(char *p) WHEN(__builtin_object_size(p, 0) < 8) { return 1; }

int main(void) {
    int five = 5;
    char small[4], large[40];
    int (*address)(int) = sign;
    return !(sign(5) == 1 && sign(500L) == 2 && sign(-5) == -1 && sign(five) == 0 && address(5) == 0 &&
             is_small(small) && !is_small(large));
}
