// With `regparm`, the first words travel in registers, until something does not fit. Floats never do.
// flags: -m16 --target=x86_64-linux-gnu -march=i386 -mregparm=3 -freg-struct-return -msoft-float
struct two { short a, b, c; };
struct small { char a, b; };
struct large { int a[3]; };

struct small words(float skipped, struct two two, char last, int on_stack) { return (struct small){last, two.c}; }
struct large hidden_pointer(long long fits, int on_stack) { return (struct large){fits}; }
__attribute__((regparm(1))) int own_count(long long too_wide, int also_on_stack) { return too_wide; }

int caller(struct two *two) { return words(1, *two, 2, 3).a + hidden_pointer(4, 5).a[0] + own_count(6, 7); }
