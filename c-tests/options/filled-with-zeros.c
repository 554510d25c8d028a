// -ftrivial-auto-var-init fills what no initializer writes, padding included.
// flags: -ftrivial-auto-var-init=zero
struct padded { char c; int i; void *p; double d; long double wide; _Bool b; int bits : 3; };
struct small { short s; int parts[2]; };
union either { char c; int i; };
void use(void *);

void variables(int n) {
    int plain, given = n, itself = itself;
    float real;
    _Complex double pair;
    volatile char *pointer;
    struct padded padded, several[3], constant = {1, 2}, computed = {n};
    struct small small, known = {1, {2, 3}};
    union either either, first = {1};
    char bytes[100], many[5000];
    long few[5], exempt[9] __attribute__((uninitialized));
    int lengths[n][2];
    use(__builtin_alloca(n));
}
