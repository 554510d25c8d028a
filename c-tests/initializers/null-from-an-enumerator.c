// After an object has been cleared, no null pointer is stored in it, however that is written.
enum { NONE };
struct option { char *name, *text; long rest[8]; };
void use(struct option *);

void fill(char *name) {
    struct option option = {name, NONE};
    use(&option);
}
