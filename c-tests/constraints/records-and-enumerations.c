// C17 6.7.2.1 to 6.7.2.3: members, bit-fields, enumerators and tags.
// flags: -ferror-limit=0
int variable;
struct recursive { struct recursive inner; }; // error: member has incomplete type 'struct recursive'
struct with_void { void nothing; }; // error: member has incomplete type 'void'
struct with_function { int method(void); }; // error: a member cannot be a function; use a pointer to
struct repeated { int x, x; }; // error: duplicate member 'x'
struct repeated_inside { int x; union { int x; }; }; // error: duplicate member 'x'
struct early_flexible { int data[]; int length; }; // error: a flexible array member must be the last member
struct flexible { int length; int data[]; };
void variable_member(int n) { struct sized { int data[n]; }; } // error: a member cannot be a variable length array
void modified_member(int n) { struct sized { int (*data)[n]; }; } // error: a member cannot have a variably modified type
struct too_wide { int field : 33; }; // error: width of bit-field (33 bits) exceeds the width
struct wide_truth { _Bool field : 2; }; // error: width of bit-field (2 bits) exceeds the width of
struct negative { int field : -1; }; // error: bit-field has negative width (-1)
struct named_empty { int field : 0; }; // error: a named bit-field cannot have zero width
struct floating { float field : 3; }; // error: bit-field has non-integer type 'float'
struct changing { int field : variable; }; // error: a bit-field's width must be an integer constant
struct padding { int : 0; char : 3; long field : 40; };
struct once { int x; };
struct once { int x; }; // error: redefinition of 'struct once'
union once wrong_kind; // error: 'union once' does not match the earlier 'struct
enum once other_kind; // error: 'enum once' does not match the earlier 'struct
struct nested { struct nested { int x; } inner; }; // error: redefinition of 'struct nested'
once without_keyword; // error: must use 'struct' to refer to type 'once'
enum colour { RED, RED }; // error: redefinition of 'RED', which is already an
enum colour { BLUE }; // error: redefinition of this enumeration
enum empty {}; // error: expected the name of an enumerator, found '}'
enum later declared_early(void);
struct uses_early { enum later member; }; // error: member has incomplete type 'enum later'
enum small : unsigned char { LAST = 255, BEYOND }; // error: enumerator value 256 is not representable in the
enum floating_base : float { ANY }; // error: 'float' cannot be the underlying type of an
enum { variable }; // error: redefinition of 'variable', which is already a
void scopes(void) { struct once { char x; } inner; { struct once; struct once hidden; } } // error: variable has incomplete type 'struct once'
