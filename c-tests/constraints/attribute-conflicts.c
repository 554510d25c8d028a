// Attributes and asm labels that contradict their declaration, or an earlier one.
void rare(void) __attribute__((cold));
void rare(void) __attribute__((hot)); // error: not compatible
void shy(void) __attribute__((visibility("hidden")));
void shy(void) __attribute__((visibility("default"))); // error: visibility differs

int target = 1;
int tentative __attribute__((alias("target"))); // error: both defined and an alias
extern int other __attribute__((alias("target")));
int other = 2; // error: both defined and an alias
void defined(void) {}
void defined(void) __attribute__((alias("rare"))); // error: already defined

void early(const char *, int, ...) __attribute__((format(printf, 1, 2))); // error: position
void not_text(int *, ...) __attribute__((format(printf, 1, 2))); // error: position
enum __attribute__((mode(V4SI))) lanes { LANE }; // error: vector mode
int nameless asm(""); // error: cannot be empty

void run(void) {
    register int known asm("%r10"), numbered asm("3");
    register int unknown asm("r99"); // error: no register named 'r99'
}
