// A call chooses among `overloadable` functions by the ranks of its conversions, and each has a mangled symbol.
#define OVERLOAD __attribute__((overloadable))
enum color { RED };
struct point { int x; unsigned bit : 3; };

#define CHOICE(name, type, answer) static int OVERLOAD name(type value) { return answer; }
CHOICE(number, int, 1) CHOICE(number, long, 2) CHOICE(number, double, 3) CHOICE(number, unsigned, 4)
CHOICE(pointer, char *, 1) CHOICE(pointer, const char *, 2) CHOICE(pointer, void *, 3) CHOICE(pointer, _Bool, 4)
CHOICE(loose, char *, 1) CHOICE(loose, struct point, 2)
CHOICE(wide, _Complex double, 1) CHOICE(wide, long, 2)
static int OVERLOAD count(int first, ...) { return 1; }
static int OVERLOAD count(int first, long second) { return 2; }

// One of them may keep its plain name.
int plain(int value) { return 1; }
int OVERLOAD plain(float value) {
    static int calls;
    return ++calls + sizeof __func__ + __func__[0];
}

static int apply(int (*function)(double)) { return function(0); }

int hidden_by_a_block(void) {
    int plain(int);
    return plain(1.0f);
}

int main(void) {
    char text[4];
    struct point point = {0};
    enum color color = RED;
    int (*chosen)(long) = number;
    int numbers = number('a') == 1 && number((short)1) == 1 && number(1L) == 2 && number(1.0f) == 3 && number(color) == 4;
    int pointers = pointer(text) == 1 && pointer((const char *)text) == 2 && pointer(&point) == 3 && pointer(1) == 4;
    int others = loose((void *)text) == 1 && loose(0) == 1 && loose(point) == 2 && wide(1.0) == 2 && wide(1.0fi) == 1;
    int counts = count(1) == 1 && (count)(1, 'a') == 2 && count(1, text) == 1 && number(point.bit) == 1;
    int addresses = chosen(0) == 2 && apply(&number) == 3 && ((int (*)(unsigned))number)(0) == 4;
    return !(numbers && pointers && others && counts && addresses && plain(1) == hidden_by_a_block() && plain(1.0f) > 1);
}
