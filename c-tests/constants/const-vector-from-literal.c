// A `const` vector is known if a compound literal initializes it, but what is reached through a pointer may have changed.
typedef float Four __attribute__((vector_size(16)));
Four use(Four);

Four direct(void) {
    const Four half = (Four){0.5f, 0.5f, 0.5f, 0.5f};
    return use(half);
}

Four in_block(void) {
    const Four one = ({ (Four){1, 1, 1, 1}; });
    return use(one);
}

int changed(void) {
    struct { int *p; } const holder = {(int[]){1}};
    *holder.p = 2;
    return *holder.p ? 3 : 4;
}
