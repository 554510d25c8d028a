// Memory that was never set may be copied, but nothing may depend on it.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct Point { char tag; int x, y; };
struct Flags { unsigned ready : 1, count : 5; int level : 4; };

static void use(long value) {}
static void set(int *place) { *place = 1; }
static int first_of(struct Point point) { return point.x; }
static int second_of(struct Point point) {
    return point.y; // @second
}

static void variables(int is_set) {
    int n, sum, *pointer, taken;
    double real;
    if (is_set) n = 1;
    use(n);
    (void)sum;
    use(sum); // Unset: `sum` is read, but it was never set
    n = sum; // Unset: `sum` is read
    sum += 1; // Unset: `sum` is read
    use(*pointer); // Unset: `pointer` is read
    use(real > 0); // Unset: `real` is read
    if (taken) use(0); // Unset: `taken` is used, but it was never set
    set(&taken);
    if (taken) use(0);

    for (int round = 0; round < 2; round++) {
        int fresh;
        if (round == 1) use(fresh); // Unset: `fresh` is read
        fresh = 1;
        use(fresh);
    }
}

static void arrays_and_blocks(void) {
    int values[2], *block = malloc(2 * sizeof *block), **pointers = malloc(8);
    values[0] = block[0] = 1;
    use(values[0] + block[0]);
    use(values[1] + 1); // Unset: `values[1]` is used, but it was never set
    use(block[1]); // Unset: `block[1]` is used
    use(values[block[1]]); // Unset: `block[1]` is used
    use(**pointers); // Unset: `*pointers` is used
    switch (block[1]) default:; // Unset: `block[1]` is used
    printf("%d", block[1]); // Unset: `block[1]` is used
    int copy = block[1];
    use(copy); // Unset: `copy` is used, but it holds only a copy of memory that was never set

    block = realloc(block, 3 * sizeof *block);
    use(block[0]);
    use(block[2]); // Unset: `block[2]` is used
    free(block);
    free(pointers);

    char text[4];
    text[0] = 'a';
    use(strlen(text)); // Unset: reads byte 1 of `text`, which was never set
    text[1] = 0;
    use(strlen(text));
}

static void structs_and_bits(void) {
    struct Point point, copy, bytes;
    point.x = 1;
    copy = point;
    for (unsigned i = 0; i < sizeof point; i++) ((char *)&bytes)[i] = ((char *)&copy)[i];
    use(bytes.x);
    use(bytes.y); // Unset: `bytes.y` is used
    first_of(point);
    second_of(point); // Unset: `point.y` is used @second
    use(memcmp(&point.x, &copy.x, sizeof point.x));
    use(memcmp(&point, &copy, sizeof point)); // Unset: reads byte 0 of `point`

    struct Flags flags;
    flags.count = 3;
    flags.count++;
    use(flags.count);
    use(flags.ready); // Unset: `flags.ready` is used
    use(flags.level); // Unset: `flags.level` is used

    union { char small; int large; } either;
    either.small = 1;
    use(either.large & 0xff);
    use(either.large); // Unset: `either.large` is used
}

int main(void) {
    variables(1);
    arrays_and_blocks();
    structs_and_bits();
}
