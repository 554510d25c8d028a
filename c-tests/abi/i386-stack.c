// On 32-bit x86 a small struct travels as its members, any other `byval`, and every struct returns through memory.
// flags: --target=i386-linux-gnu
struct members { int a; double b; float c; };
struct padded { char a; int b; };
struct aligned { int a; } __attribute__((aligned(16)));
struct empty {};
_Static_assert(sizeof(struct members) == 16 && _Alignof(double) == 4 && __alignof__(double) == 8, "");
_Static_assert(sizeof(long double) == 12 && __FLT_EVAL_METHOD__ == 2, "");

struct padded callee(struct members m, struct padded p, struct aligned a, struct empty e, _Complex float z, ...) {
    __builtin_va_list list;
    __builtin_va_start(list, z);
    long long wide = __builtin_va_arg(list, long long);
    p.b = m.b + a.a + wide + __builtin_va_arg(list, struct members).c;
    return p;
}

__attribute__((stdcall)) _Complex float popping(short narrow) { return narrow; }
int __stdcall by_keyword(int number);

void caller(struct members *m, struct padded *p, struct aligned *a, struct empty *e) {
    callee(*m, *p, *a, *e, popping(by_keyword(1)), 2LL, *m);
}
