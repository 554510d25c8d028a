// A global register variable has no symbol. Intrinsics read and write it, and `asm` names its register.
// differs under --check: the interpreter has no registers
#if defined __x86_64__
register __UINTPTR_TYPE__ stack __asm__("rsp");
register char *pointer __asm__("rsp");
#elif defined __i386__
register __UINTPTR_TYPE__ stack __asm__("esp");
register char *pointer __asm__("esp");
#elif defined __wasm__
__UINTPTR_TYPE__ stack = 16;
char *pointer = (char *)16;
#else
register __UINTPTR_TYPE__ stack __asm__("sp");
register char *pointer __asm__("sp");
#endif

void move(char *to) {
    pointer = to;
    stack -= 16;
    pointer++;
}

int main(void) {
    __asm__ volatile("" : "+r"(stack));
    return stack % 4 != 0 || (__UINTPTR_TYPE__)pointer != stack;
}
