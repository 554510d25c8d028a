// `diagnose_if` warns where its condition is known to hold for the arguments of a call.
#define WARN(test, message) __attribute__((diagnose_if(test, message, "warning")))
void fill(char *to, unsigned long count) WARN(__builtin_object_size(to, 1) < count, "too small");
void name(const char *text) WARN(!text, "null") WARN(__builtin_strlen(text) > 3, "too long");

void use(char *unknown, unsigned long count) {
    struct { char first[4], second[4]; } pair;
    fill(pair.first, 4);
    fill(pair.first, 5); // warning: too small
    fill(pair.first, count);
    fill(unknown, 5);
    name(0); // warning: null
    name("one");
    name("three"); // warning: too long
}
