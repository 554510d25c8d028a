// __bf16 and _Float16 have one size and two formats, so a conversion goes through float.
// flags: --target=x86_64-linux-gnu
// differs from clang: its fptrunc from bfloat to half is not valid IR
// check: fpext bfloat
// check: fptrunc float
_Float16 convert(__bf16 value) { return value; }
