// compile only
inline int only_inline(void) { return 1; }
inline int made_external(void) { return 2; }
extern inline int external_from_the_start(void) { return 3; }
extern inline __attribute__((gnu_inline)) int gnu_extern(void) { return 4; }
inline __attribute__((gnu_inline)) int gnu_plain(void) { return 5; }
static inline int unused(void) { return 6; }
int sum(void) { return only_inline() + gnu_extern(); }
extern int made_external(void);
