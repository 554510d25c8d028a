// A designator can change part of a subobject that already has a value.
struct inner { int x, y[3]; };
struct outer { struct inner first; union { int whole; char bytes[4]; }; int last; };
struct outer from_literal = {.first = (struct inner){1, {2, 3}}, .first.y[1] = 9};
struct outer switched = {.whole = 1, .bytes[1] = 2, 3};
struct outer ranged[3] = {[0 ... 2].first.y[1 ... 2] = 7, 8, [1].last = 1};
char words[3][4] = {[0 ... 2] = "ab", [1][0] = 'x'};
int use(struct outer *);
int update(struct inner given) {
    struct outer changed = {.first = given, .first.y[1] = 9, .last = 1};
    struct outer replaced = {.first.x = 1, .first = given};
    struct outer constant = {.first = (struct inner){1, {2, 3}}, .first.x = 9};
    return use(&changed) + use(&replaced) + use(&constant);
}
