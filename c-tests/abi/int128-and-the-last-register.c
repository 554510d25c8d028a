// An __int128 that finds one register left goes on the stack, and a later argument still gets that register.
// differs from clang: it passes an i128, after which LLVM 19 leaves %r9 empty
// flags: --target=x86_64-pc-linux-gnu
struct Pair { long first, second; };
struct Large { long words[3]; };

// check: @later(i32 noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef byval(i128) align 16 %5, i32 noundef %6)
int later(int a, int b, int c, int d, int e, __int128 wide, int last) { return wide + last; }

// check: @after_result(ptr dead_on_unwind noalias writable sret(%struct.Large) align 8 %0, i64 noundef %1, i64 noundef %2, i64 noundef %3, i64 noundef %4, ptr noundef byval(i128) align 16 %5, ptr noundef byval(i128) align 16 %6, i64 noundef %7)
struct Large after_result(__int128 a, __int128 b, __int128 c, __int128 d, long last) { return (struct Large){last}; }

// Nothing wants the register here, so clang's form is right.
// check: @nothing_later(i32 noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i128 noundef %5, double noundef %6)
int nothing_later(int a, int b, int c, int d, int e, __int128 wide, double last) { return wide + last; }

// check: @before_ellipsis(i32 noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef byval(i128) align 16 %5, ...)
void before_ellipsis(int a, int b, int c, int d, int e, __int128 wide, ...) {}

// An _Atomic scalar takes a register too, so the pair does not fit.
// check: @after_atomic(i32 %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef byval(%struct.Pair) align 8 %5)
void after_atomic(_Atomic int a, int b, int c, int d, int e, struct Pair pair) {}

void variadic(int, ...);
// check: @variadic(i32 noundef 1, i32 noundef 2, i32 noundef 3, i32 noundef 4, i32 noundef 5, ptr noundef byval(i128) align 16 %1, i32 noundef 7)
void calls_variadic(void) { variadic(1, 2, 3, 4, 5, (__int128)6, 7); }
