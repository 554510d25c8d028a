// A struct over 16 bytes is copied to the stack (byval) and returned through a hidden pointer (sret).
struct box { long width, height, depth; };

struct box grow(struct box box) {
    box.depth++;
    return box;
}

int main(void) {
    struct box small = {1, 2, 3};
    struct box large = grow(small);
    return 10 * small.depth + large.depth;
}
