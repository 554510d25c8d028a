// The members of a record are described when its definition is reached, which shows in the order of the enumerations.
// flags: -g -fdebug-compilation-dir=.
struct Opaque;
enum First { FIRST };
enum Second { SECOND };

int early(struct Opaque *opaque) { return FIRST; }
struct Opaque { enum Second member; };
