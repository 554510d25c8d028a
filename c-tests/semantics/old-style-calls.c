// Calls and redeclarations around old-style definitions.
// flags: -std=gnu89
int prototyped(int, double);
int prototyped(a, b) int a; float b; { return a + b; }
int narrow(char);
int narrow(c) char c; { return c; }
static long unprototyped(a, b) long a; char b; { return a + b; }
int later();
int before(void) { return later(1L) + implicit(2) + strlen("abc"); }
int later(a) long a; { return a; }
int implicit(a) { return a; }
int redeclared(a) long a; { return a; }
int redeclared();
int empty() { return 0; }
int after(void) { return prototyped(1L, 2) + narrow(300) + unprototyped(1, 2) + unprototyped(1) + redeclared(1) + empty(1); }
char *malloc(), *strcpy();
void *builtins(void) { return strcpy(malloc(4), "abc"); }
void scoped(void) { { int inner(long); inner(1); } { int inner(); inner(1); } }
