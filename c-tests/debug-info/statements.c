// Where a debugger stops in each statement, and the scope of each variable.
// flags: -g -fdebug-compilation-dir=.
#include "statements.h"

void ends_in_assembly(void) {
  while (work(3)) __asm__("nop" ) ;
}
