// On Windows, `va_arg` finds a 16-byte vector behind a pointer.
// flags: --target=x86_64-w64-windows-gnu
// compile only
typedef int ints __attribute__((vector_size(16)));

int second_lane(__builtin_va_list list) { return __builtin_va_arg(list, ints)[1]; }
