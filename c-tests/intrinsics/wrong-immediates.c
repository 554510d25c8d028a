// An argument that becomes part of the instruction must be a constant that the instruction has.
// flags: --target=x86_64-linux-gnu -mavx512f -mamx-int8
typedef float four __attribute__((vector_size(16)));
typedef float sixteen __attribute__((vector_size(64)));

void wrong(four a, sixteen b, int count) {
  __builtin_ia32_shufps(a, a, count); // error: must be an integer constant expression
  __builtin_ia32_addps512(b, b, 5); // error: must be one of 4, 8, 9, 10, 11
  __builtin_ia32_tdpbssd(1, 2, 1); // error: must name different tiles
  __builtin_ia32_shufps(a, a); // error: too few arguments
}
