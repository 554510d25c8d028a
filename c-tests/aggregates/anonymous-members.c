// The members of an unnamed struct or union are used as if they were the outer struct's own.
struct shape {
    int kind;
    union {
        int radius;
        struct { int width, height; };
    };
};

int main(void) {
    struct shape shape = {.kind = 1, .width = 3, .height = 4};
    return shape.width * shape.height + shape.radius;
}
