// A function that an alias is the first to name keeps the alias's promises to callers, in place of its own.
void *allocate(unsigned long size) __attribute__((alias("obtain"), malloc, alloc_size(1), nothrow));
static char pool[64];
void *obtain(unsigned long size) { return pool + size; }

static int identity(void) { return 7; }
int who(void) __attribute__((weak, alias("identity"), const));

int plain(int) __attribute__((alias("twice")));
__attribute__((const, cold)) int twice(int n) { return 2 * n; }

int wide() __attribute__((alias("narrow"), pure));
int narrow(char c) { return c; }

int defined_first(int n) { return n; }
int later(int) __attribute__((alias("defined_first"), const));
