// The compile unit of an Apple target is laid out for LLDB, and an asm label keeps its mark against a prefix.
// flags: -g -fdebug-compilation-dir=. --target=arm64-apple-macosx
int answer(void) __asm__("reply");
int answer(void) { return 42; }
