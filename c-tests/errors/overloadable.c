// What overloads must agree on, and the calls and addresses that fit none of them or several.
#define OVERLOAD __attribute__((overloadable))
void OVERLOAD f(long);
void OVERLOAD f(unsigned);
void f(long); // error: must be 'overloadable'
int OVERLOAD f(unsigned); // error: conflicting types
void f(char *);
void f(double *); // error: at most one
void OVERLOAD unprototyped(); // error: must have a prototype
int OVERLOAD variable; // error: only applies to functions
void number(int n __attribute__((pass_object_size(0)))); // error: only applies to a pointer
void mode(char *p __attribute__((pass_object_size(4)))); // error: 0, 1, 2 or 3
void changing(char *p __attribute__((pass_object_size(0)))) {} // error: 'const'
void sized(char *p __attribute__((pass_object_size(0))));
void sized(char *p __attribute__((pass_object_size(1)))); // error: conflicting
void positive(int n) __attribute__((enable_if(n > 0, "only positive")));
void checked(int n) __attribute__((diagnose_if(n == 3, "three is refused", "error")));

void use(int n) {
    f(1); // error: ambiguous
    f(1, 2); // error: no matching function
    (void)(f == 0); // error: overloaded
    void *address = sized; // error: can only be called
    positive(1);
    positive(n); // error: no matching function
    checked(n);
    checked(1 + 2); // error: three is refused
}
