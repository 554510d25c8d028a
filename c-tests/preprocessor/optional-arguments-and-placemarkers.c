// An empty operand of ## is a placemarker, also at the ends of __VA_OPT__; the GNU comma goes only with no argument.
#define TEXT(...) TEXT_OF(__VA_ARGS__)
#define TEXT_OF(...) #__VA_ARGS__
#define NOTHING
#define CALL(first, ...) f(first __VA_OPT__(,) __VA_ARGS__)
#define AT_END(x, ...) __VA_OPT__(a x ## x) ## b
#define AT_START(x, ...) a ## __VA_OPT__(x ## x b)
#define QUOTED(...) #__VA_OPT__(x __VA_ARGS__)
#define GNU(first, ...) f(first, ## __VA_ARGS__)

const char *texts[] = {
    TEXT(CALL(1) CALL(1, NOTHING) CALL(1, 2, 3)),
    TEXT(AT_END(, 1) AT_END(c, 1) AT_END(c)),
    TEXT(AT_START(, 1) AT_START(c, 1)),
    QUOTED() QUOTED(y),
    TEXT(GNU(1) GNU(1,) GNU(1, NOTHING) GNU(1, 2)),
};
