// `__builtin_available` asks at run time only for a version of macOS that is newer than the deployment target.
// flags: --target=arm64-apple-macos12
int newer(void) { if (__builtin_available(macOS 14.2, iOS 3, *)) return 1; return 0; }
int older(void) { if (__builtin_available(macos 10.12.1, *)) return 1; return 0; }
int other(void) { if (__builtin_available(iOS 20, *)) return 1; return 0; }
_Static_assert(__has_builtin(__builtin_available), "");
