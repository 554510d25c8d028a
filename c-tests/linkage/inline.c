// A static function is emitted after its first use, or never. An inline one needs `extern` to be emitted.
static inline int square(int n) { return n * n; }
static inline int unused(int n) { return n; }
inline int cube(int n) { return n * square(n); }
extern int cube(int n);

int main(void) { return cube(3); }
