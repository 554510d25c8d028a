// `pass_object_size` adds a hidden argument, wins among equal overloads, and leaves the address to the plain one.
// flags: -g -fdebug-compilation-dir=.
#define SIZED(mode) const __attribute__((pass_object_size(mode)))
typedef __SIZE_TYPE__ size_t;
struct pair { char first[3], second[5]; };

size_t room(char *text) { return 0; }
static size_t __attribute__((overloadable)) room(char *SIZED(1) text) { return __builtin_object_size(text, 1); }
static size_t whole(int before, void *SIZED(0) object, char *restrict after, ...) __attribute__((nonnull(3))) {
    return __builtin_object_size(object, 0) + room(object) + __builtin_object_size(object, 2);
}
static size_t dynamic(void *const object __attribute__((pass_dynamic_object_size(0)))) {
    return __builtin_dynamic_object_size(object, 0);
}
size_t elsewhere(char *SIZED(3) first, char *SIZED(2) second) { return __builtin_object_size(first, 2); }

int main(void) {
    struct pair pair;
    char *unknown = pair.first;
    size_t (*plain)(char *) = room;
    return !(room(pair.first) == 3 && plain(pair.first) == 0 && whole(0, pair.first + 1, unknown, 1.0) == 14 &&
             dynamic(unknown++) >= 8 && elsewhere(unknown, unknown) == 0 && unknown == pair.first + 1);
}
