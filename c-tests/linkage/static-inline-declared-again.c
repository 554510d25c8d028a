// A declaration without `inline` after a `static inline` definition has the function emitted, as in clang.
static inline int by_extern(void) { return 1; }
extern int by_extern(void);

static inline int by_static(void) { return 2; }
static int by_static(void);

static inline int still_inline(void) { return 3; }
static inline int still_inline(void);

static int declared_before(void);
static inline int declared_before(void) { return 4; }
static int declared_before(void);

static inline int in_block(void) { return 5; }
void block(void) { extern int in_block(void); }
