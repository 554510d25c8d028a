// Every file-scope declaration has a say in whether an inline body is the external definition.
inline int only_inline(void) { return 1; }
inline int forced_later(void) { return 2; }
int use(void) { extern int only_inline(void); return only_inline() + forced_later(); }
extern int forced_later(void);
int forced_earlier(void);
inline int forced_earlier(void) { return 3; }
extern inline __attribute__((gnu_inline)) int replaced(void) { return 4; }
int use_replaced(void) { return replaced(); }
int replaced(void) { return 5; }
inline __attribute__((gnu_inline)) int gnu_external(void) { return 6; }
static int private(void);
inline int private(void) { return 7; }
inline int abs(int n) { return private(); }
int use_library(int n) { return abs(n) + private(); }
