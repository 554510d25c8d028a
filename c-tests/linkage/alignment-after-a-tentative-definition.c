// differs from clang: it aligns the variable to 4, and then loads it as if it were aligned to 64
// check: @block = dso_local global i32 0, align 64
int block;
extern int block __attribute__((aligned(64)));

int main(void) { return block + (unsigned long)&block % 64; }
