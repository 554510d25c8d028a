// A transparent union takes a value of any member's type.
typedef union { int *whole; const char *text; } argument __attribute__((transparent_union));
union __attribute__((transparent_union)) number { int value; unsigned bits; };
int take(argument), take_number(union number);
int redeclared(argument);
int redeclared(int *pointer) { return *pointer; }
int give(int *whole, void *any, argument same) { return take(whole) + take("text") + take(0) + take(any) + take(same) + take_number(1) + take_number('a' + 1L); }
// differs from clang on riscv64-linux-gnu: it puts `signext` on a union, which LLVM's verifier rejects
