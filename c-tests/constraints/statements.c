// C17 6.8: labels, conditions, loops and jumps.
// flags: -ferror-limit=0
struct point { int x; } point;
int variable;
void nothing(void), release(int *);
void labels(void) {
again:;
again: // error: redefinition of label 'again'
    case 1:; // error: 'case' is not in a 'switch'
    default:; // error: 'default' is not in a 'switch'
    goto nowhere; // error: use of undeclared label 'nowhere'
}
void conditions(void) {
    if (point) {} // error: a condition must be a number or a pointer, not
    while (nothing()) {} // error: a condition must be a number or a pointer, not
    do {} while (point); // error: a condition must be a number or a pointer, not
    for (; point;) {} // error: a condition must be a number or a pointer, not
    for (static int i = 0;;) {} // error: a 'for' loop can only declare local variables
    for (typedef int type;;) {} // error: a 'for' loop can only declare local variables
    for (int i = 0, *p = &i;;) {}
}
void switches(double real, char character) {
    switch (real) {} // error: 'switch' needs an integer, not 'double'
    switch (&real) {} // error: 'switch' needs an integer, not 'double *'
    switch (character) {
    case variable: // error: a case label must be an integer constant
    case 1.5: // error: a case label must have integer type, not
    case 1:
    case 2 - 1: // error: duplicate case value '1'
    case 15:
    case 10 ... 20: // error: duplicate case value '15'
    default:
    default: // error: a 'switch' can have only one 'default'
        continue; // error: 'continue' is not in a loop
    }
}
void exits(void) {
    break; // error: 'break' is not in a loop or a 'switch'
    continue; // error: 'continue' is not in a loop
    return 1; // error: void function 'exits' should not return a value
}
int results(void) {
    return; // error: non-void function 'results' should return a
    return point; // error: incompatible types: returning 'struct point'
    return &variable; // error: pointer to integer conversion without a cast:
}
void into_array(int n) {
    goto inside; // error: cannot jump from this 'goto' to its label
    { int row[n]; inside:; }
}
void into_typedef(int n) {
    switch (n) {
        typedef int row[n];
    case 1:; // error: cannot jump from the 'switch' to this label
    }
}
void into_cleanup(void) {
    goto inside; // error: cannot jump from this 'goto' to its label
    int guarded __attribute__((cleanup(release)));
inside:;
}
void out_of_array(int n) {
    { int row[n]; goto outside; }
outside:;
}
void computed(void *target) {
    goto *target; // error: 'goto *' in a function that takes the address of
}
void misplaced_fallthrough(void) {
    __attribute__((fallthrough)); // error: 'fallthrough' is not in a 'switch'
}
void local_label(void) {
    __label__ undefined; // error: use of undeclared label 'undefined'
}
