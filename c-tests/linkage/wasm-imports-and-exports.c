// WebAssembly's attributes name a function's import or export. An export is kept even if nothing calls it.
// flags: --target=wasm32-wasi
_Static_assert(__has_attribute(export_name), "");
__attribute__((export_name("exported"))) static int kept(void) { return 1; }
__attribute__((import_module("host"), import_name("imported"))) int from_host(void);
int call(void) { return from_host(); }
