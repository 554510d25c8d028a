// `annotate` lists symbols in `llvm.global.annotations`, and marks locals and members with calls.
#define NOTE(...) __attribute__((annotate(__VA_ARGS__)))
struct record { int plain; NOTE("member") NOTE("twice", 1) int noted; NOTE("bits") int bits : 3; };
NOTE("not defined") extern int elsewhere __attribute__((weak));
NOTE("declared") void declared(void);
NOTE("unused") void unused(void);
NOTE("arguments", 1, 2.0, "text", &elsewhere) int initialized = 1;
int tentative NOTE("tentative");
NOTE("first") static void internal(void);
NOTE("second") NOTE("first") static void internal(void) {}

NOTE("function") int function(NOTE("parameter") int parameter, struct record *record) {
    NOTE("local") NOTE("twice", 1) int local = parameter;
    static NOTE("static") int kept;
    declared();
    internal();
    return local + kept + record->noted + record->bits;
}

void declared(void) {}
int main(void) { return function(1, &(struct record){.noted = 2, .bits = 3}) != 6; }
