/* In C89 such an array stays an array, but can be subscripted. */
// flags: -std=gnu89
struct text { char letters[3]; };

struct text make(void) {
    struct text made = {"ab"};
    return made;
}

int main(void) {
    make().letters;
    return make().letters[1] - 1[make().letters] + sizeof(0, make().letters) - 3;
}
