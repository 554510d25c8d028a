// `static` gives internal linkage, and `const` makes a constant.
int visible = 1;
static int hidden = 2;
const int limit = 3;
static int never_used = 4;

int main(void) {
    const int *pointer = &limit;
    return visible + hidden + *pointer;
}
