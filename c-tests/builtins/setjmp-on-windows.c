// On Windows, _setjmp is also passed the frame address.
// flags: --target=x86_64-w64-windows-gnu
typedef long long jmp_buf[32];
int _setjmp(jmp_buf);
int save(jmp_buf buffer) { return _setjmp(buffer); }
