// On ELF, `#pragma comment(lib)` reaches the object file. Its other kinds and #ident leave no trace in the IR.
// flags: --target=x86_64-linux-gnu -g -fdebug-compilation-dir=.
#define NAME "pth"
#pragma comment(lib, "m")
#pragma comment(linker, "/stack:1") // warning: has no meaning on this target
#ident "hello"
void idle(void) {
    _Pragma("comment(lib, NAME \"read\")")
}
#pragma comment(lib, "m")
