// The list of `__builtin_available` has versions, and ends in a star.
int no_star(void) { return __builtin_available(macOS 14,); } // error: expected
int no_version(void) { return __builtin_available(macOS 0x1p3, *); } // error: expected a version
