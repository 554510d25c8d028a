// A parameter that stays in the memory of its caller is found through a saved pointer.
// flags: -g -fdebug-compilation-dir=. --target=aarch64-linux-gnu
struct Large { long parts[5]; };

long first(struct Large large) { return large.parts[0]; }
