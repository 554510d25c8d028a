// Constraints on restricted arrays, chosen expressions, inferred types and pragmas.
typedef int *pointers[2];
restrict pointers both; // error: needs a pointer

void run(int n) {
    const int one = 1;
    __builtin_choose_expr(one, 1, 2); // error: integer constant expression
    __builtin_choose_expr(1 || n, 1, 2); // error: integer constant expression
    __auto_type whole = 1, *address = &whole;
    __auto_type small = 1, large = 1L; // error: cannot infer both
    for (int function(void);;) {} // error: only declare local variables
#pragma STDC FP_CONTRACT OFF // error: must come first
}
