// Paths are rewritten, and split at the folder that they share with the compilation.
// flags: -gdwarf-4 -fdebug-compilation-dir=/build/project -fdebug-prefix-map=/build=/src
int here;
#line 1 "/build/project/sub/inside.h"
int inside;
#line 1 "/build/library/beside.h"
int beside;
#line 1 "/usr/outside.h"
int outside;
