// differs from clang: tailcc is minicc's extension
// A callee that can reach the caller's variables must not take over its frame.
// check: = call tailcc i32 @read(
// check: = call tailcc i32 @read(
// check: = call tailcc i32 @read_saved(
// check: = call tailcc i32 @read(
#define TAIL __attribute__((tailcc))

struct big { long items[5]; };
int *saved;
int cleanups;

void count(int *p) { cleanups++; }

TAIL int read(int *p) {
    volatile int scribble[8] = {0};
    return *p + scribble[7];
}

TAIL int read_saved(void) { return read(saved); }
TAIL int address(int n) { return read(&n); }

TAIL int array(int n) {
    int items[2] = {n, n};
    return read(items);
}

TAIL int escaped_earlier(int n) {
    saved = &n;
    return read_saved();
}

TAIL int cleanup(int *p) {
    int guard __attribute__((cleanup(count))) = 0;
    return read(p);
}

TAIL long last(int n, struct big big) {
    if (n == 0)
        return big.items[4];
    big.items[4]++;
    return last(n - 1, big);
}

TAIL struct big make(int n) {
    if (n == 0)
        return (struct big){{1, 2, 3, 4, 5}};
    return make(n - 1);
}

int main(void) {
    int four = 4;
    return address(1) != 1 || array(2) != 2 || escaped_earlier(3) != 3 || cleanup(&four) != 4 || cleanups != 1 ||
           last(10, make(10)) != 15;
}
