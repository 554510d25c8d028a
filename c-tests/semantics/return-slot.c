// A struct is built in the caller's slot only if every return in its scope returns it.
struct big { long cells[4]; };
struct small { int cell; };
struct big make(void);
struct big always(int n) { if (n) return make(); struct big result = {0}; if (n > 1) return (result); return result; }
struct big sometimes(int n) { struct big result = {0}; if (n) return make(); return result; }
struct big apart(int n) { if (n) { struct big first = {1}; return first; } else { struct big second = {2}; return second; } }
struct big two(int n) { struct big first, second; if (n) return first; return second; }
struct big nested(int n) { struct big outer; { struct big inner; if (n) return inner; } return outer; }
struct big parameter(struct big given) { return given; }
struct small in_register(void) { const struct small result = {1}; return result; }
struct big never(void) { struct big unused; for (;;) {} }
