// flags: --target=x86_64-pc-linux-gnu
static int target(void) { return 1; }
static void *resolve(void) { return target; }
int chosen(void) __attribute__((ifunc("resolve")));
int use(void) { return chosen(); }
