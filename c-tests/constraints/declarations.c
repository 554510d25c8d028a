// C17 6.7 to 6.7.1 and 6.2.2: redeclarations, linkage and storage classes.
// flags: -ferror-limit=0
int twice = 1;
int twice = 2; // error: redefinition of 'twice'
int retyped;
long retyped; // error: conflicting types for 'retyped'
int requalified;
const int requalified; // error: conflicting types for 'requalified'
int resized[2];
int resized[3]; // error: conflicting types for 'resized'
int completed[], completed[3];
int becomes_function;
int becomes_function(void); // error: redefinition of 'becomes_function', which is
int becomes_type(void);
typedef int becomes_type; // error: redefinition of 'becomes_type', which is already
typedef int alias;
typedef int alias;
typedef long alias; // error: typedef redefinition with different types
int alias; // error: redefinition of 'alias', which is already a type
enum { TAKEN };
int TAKEN; // error: redefinition of 'TAKEN', which is already an
int public;
static int public; // error: static declaration of 'public' follows
static int private;
extern int private;
int private; // error: non-static declaration of 'private' follows
int public_function(void);
static int public_function(void); // error: static declaration of 'public_function' follows
extern int shared;
_Thread_local int shared; // error: thread-local declaration of 'shared' follows
static extern int two_classes; // error: a declaration can have only one storage class
typedef static int class_on_typedef; // error: a declaration can have only one storage class
auto int automatic; // error: a variable at file scope cannot be 'auto' or
register int fast; // error: a variable at file scope cannot be 'auto' or
register int fast_function(void); // error: a function can only be 'static' or 'extern'
_Thread_local int thread_function(void); // error: this specifier is only allowed on variables
typedef int initialized_type = 1; // error: 'initialized_type' is not a variable, so it
int initialized_function(void) = 0; // error: 'initialized_function' is not a variable, so it
void no_value; // error: variable has incomplete type 'void'
extern void elsewhere;
void block(int parameter) {
    int parameter; // error: redefinition of 'parameter', which is already a
    int local, local; // error: redefinition of 'local', which is already a
    extern int local; // error: redefinition of 'local', which is already a
    extern int initialized = 1; // error: an 'extern' variable in a block cannot have an
    static int hidden_function(void); // error: a function declared in a block cannot be
    _Thread_local int per_thread; // error: a thread-local variable in a block must be
    struct hidden incomplete; // error: variable has incomplete type 'struct hidden'
    int unsized[]; // error: a size or an initializer is needed for array
    void no_value; // error: variable has incomplete type 'void'
    extern double public_function; // error: redefinition of 'public_function', which is
    typedef int row[parameter];
    typedef int row[parameter]; // error: redefinition of typedef 'row', which is variably
}
void storage_on_parameter(static int parameter); // error: this specifier is not allowed on a parameter
struct member { static int storage; }; // error: this specifier is not allowed on a member
missing_type; // error: type specifier missing; C99 and later do not
unknown_name variable; // error: unknown type name 'unknown_name'
