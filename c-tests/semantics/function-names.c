// The text of __func__ and __PRETTY_FUNCTION__.
typedef unsigned long size;
struct point { int x; };
const char *plain(void) { return __PRETTY_FUNCTION__; }
static inline const char *const *derived(size n, int rows[][3], void (*handler)(int), struct point *restrict p, ...) { static const char *name = __PRETTY_FUNCTION__; return &name; }
const char *unprototyped() { derived(0, 0, 0, 0); return __PRETTY_FUNCTION__; }
const char *old_style(a) int a; { return __PRETTY_FUNCTION__; }
void (*gives_function(const _Bool flag, char text[const]))(int) { const char *name = __PRETTY_FUNCTION__; return 0; }
int both(void) { return __func__ == __FUNCTION__ || sizeof __func__; }
