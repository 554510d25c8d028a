// Only lines are described: no types, variables or inner scopes.
// flags: -gline-tables-only -fdebug-compilation-dir=.
#include "statements.h"
