// With -fexceptions, a call in the scope of a cleanup is an invoke, and the cleanup is emitted again for unwinding.
// flags: -fexceptions
struct big { long a[8]; };
void release(int *), work(void), quiet(void) __attribute__((nothrow)), die(void) __attribute__((noreturn));
struct big make(void);
int value(void);
double later();
static void forget(int *p) { *p = 0; }
void leaf(void) {}
__attribute__((weak)) void replaceable(void) {}

void one(void) {
    int x __attribute__((cleanup(release))) = value();
    work();
    quiet();
    leaf();
    replaceable();
}

int nested(int n) {
    int a __attribute__((cleanup(release))) = 0;
    for (int i = 0; i < n; i++) {
        int sizes[n], plain = value();
        int b __attribute__((cleanup(forget))) = value();
        if (value()) continue;
        int c __attribute__((cleanup(release))) = plain;
        if (n > 3) return value() + later(n);
        if (n > 4) goto out;
        make();
        n ? make() : make();
    }
    die();
out:
    return 1;
}

double later(int n) { return n; }
