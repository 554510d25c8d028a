// Each convention has its own `va_start`, and functions of the two do not mix.
// flags: --target=x86_64-linux-gnu
__attribute__((ms_abi)) void microsoft(int count, ...) {
    __builtin_va_list list;
    __builtin_va_start(list, count); // error: calling convention
}
__attribute__((sysv_abi)) void ordinary(int count, ...) {
    __builtin_ms_va_list list;
    __builtin_ms_va_start(list, count); // error: calling convention
}
void (*pointer)(int, ...) = ordinary;
void (*other)(int, ...) = microsoft; // error: incompatible
