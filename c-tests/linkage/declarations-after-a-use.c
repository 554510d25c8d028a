// What a declaration adds holds from there on. A static function is emitted last, and so sees pragmas and values.
extern int aligned;
extern const int constant;
extern char array[];
void optional(void);
int renamed(void);
struct late;
struct late make(void);

long before(void) {
    return aligned + constant + __builtin_object_size(array, 0) + renamed() + (long)make;
}

static long deferred(void) {
    if (optional)
        optional();
    return aligned + constant;
}

extern int aligned __attribute__((aligned(64)));
const int constant = 5;
char array[10];
#pragma weak optional
#pragma redefine_extname renamed too_late
struct late { long a, b, c; };

long after(void) {
    return aligned + constant + renamed() + make().a + deferred();
}
