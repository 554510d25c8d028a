// A struct is passed `byval` from where it lies if that is known to be aligned, and else from an aligned copy.
struct odd { int parts[5]; };
static const struct odd table[6][3] = {[5] = {{{1}}, {{2}}, {{3}}}};

static int first(struct odd value) { return value.parts[0]; }

int main(void) {
    struct odd realigned = table[5][2];
    return first(table[5][0]) + first(table[5][1]) - first(realigned);
}
