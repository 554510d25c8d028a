// One `##` cannot be the operand of another, but an empty operand takes one away.
#define GLUE(a, b) a ## ## b
int GLUE(kept, );
int GLUE(, total); // error: '##' cannot be an operand of '##'
