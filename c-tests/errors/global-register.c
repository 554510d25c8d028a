// Only a register that is never allocated can be a global variable, and only one of its own size.
// flags: --target=x86_64-linux-gnu
register long general __asm__("rbx"); // error: unsuitable
register int narrow __asm__("rsp"); // error: size of register
register double number __asm__("rsp"); // error: an integer or a pointer
register long initialized __asm__("rsp") = 1; // error: initializer // clang errors: 0
register long stack __asm__("rsp");
long *address(void) { return &stack; } // error: 'register' variable
