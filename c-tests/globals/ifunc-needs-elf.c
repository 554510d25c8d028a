// flags: --target=wasm32-wasi
// differs from clang: it ignores the attribute
static void *resolve(void) { return 0; }
int chosen(void) __attribute__((ifunc("resolve"))); // error: not supported on this target
