// Pragmas that act on declarations.
#pragma weak declared_later
#pragma redefine_extname renamed link_name
int declared_later(void), renamed(void), declared_earlier;
#pragma weak declared_earlier
int target(void) { return declared_later() + renamed(); }
#pragma weak second_name = target
#pragma GCC visibility push(hidden)
int hidden = 1;
extern int hidden_elsewhere;
static int private = 2;
#pragma GCC visibility pop
int visible(void) { return hidden_elsewhere + private; }
double fused(double a) { { _Pragma("STDC FP_CONTRACT OFF") a = a * a + 1; } return a * a + 1; }
