// Without clang's headers <x86intrin.h> is not whole, so a program cannot
// ask what it defines and quietly take another path.
// flags: --target=x86_64-linux-gnu -resource-dir=/nonexistent
// differs from clang: it has the whole header
#include <x86intrin.h>
#ifdef _MM_SHUFFLE // error: cannot tell whether '_MM_SHUFFLE' is defined
#endif
#if defined(__EMMINTRIN_H) // error: the headers of intrinsics are not installed
#endif
