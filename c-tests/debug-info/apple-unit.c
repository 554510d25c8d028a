// The compile unit of an Apple target is laid out for LLDB.
// flags: -g -fdebug-compilation-dir=. --target=arm64-apple-macosx
int answer(void) { return 42; }
