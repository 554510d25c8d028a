// A pointer may reach only the object, or the array in it, that it was taken from.
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

struct Account { char name[4]; int balance; };
struct Pair { int values[2]; };
int table[3], grid[2][3];

static void use(long value) {}
static int at(const int *values, int index) {
    return values[index]; // @at
}

static void whole_objects(int five) {
    int marks[5] = {0};
    use(marks[4]);
    use(marks[5]); // OutOfBounds: `marks[5]` reads 4 bytes past the end of `marks`, which has 5 elements
    marks[five - 1] = 1;
    marks[five] = 1; // OutOfBounds: writes 4 bytes past the end of `marks`, which has 5 elements (`five` is 5)
    use(marks[five - 5]);
    use(marks[five - 6]); // OutOfBounds: reads 4 bytes before the start of `marks`
    use(table[2]);
    use(table[3]); // OutOfBounds: past the end of `table`, which has 3 elements
    at(marks, 4);
    at(marks, 7); // OutOfBounds: reads 4 bytes, 8 bytes past the end of `marks`, which has 5 elements @at
    use("abc"[3]);
    use("abc"[five]); // OutOfBounds: past the end of `"abc"`

    int *block = calloc(five, sizeof *block);
    block[4] = 1;
    block[5] = 1; // OutOfBounds: past the end of the block from `calloc(five, sizeof *block)`, which has 20 bytes
    use(*(long *)(block + 2));
    use(*(long *)(block + 4)); // OutOfBounds: reads 8 bytes, 4 of them past the end
    free(block);

    int varying[five];
    varying[4] = 1;
    varying[5] = 1; // OutOfBounds: past the end of `varying`, which has 5 elements
}

static void jumps_into_other_objects(void) {
    char first[8] = "", second[8] = "";
    intptr_t distance = (intptr_t)second - (intptr_t)first;
    *(char *)((intptr_t)first + distance) = 1;
    first[distance] = 1; // OutOfBounds: past the end of `first`
    char *pointer = first;
    pointer[distance] = 1; // OutOfBounds: past the end of `first`
}

static void members_and_rows(int three) {
    struct Account account = {"", 0}, *pointer = &account;
    account.name[3] = 0;
    account.name[4] = 0; // OutOfBounds: past the end of `account.name`, which has 4 elements
    pointer->name[three + 1] = 0; // OutOfBounds: past the end of `pointer->name`
    char *name = account.name;
    name[3] = 0;
    name[4] = 0; // OutOfBounds: past the end of `account.name`, which has 4 elements
    strcpy(account.name, "Ada");
    strcpy(account.name, "Grace"); // OutOfBounds: writes 6 bytes, 2 of them past the end of `account.name`
    memset(account.name, 0, 4);
    memset(account.name, 0, 8); // OutOfBounds: past the end of `account.name`

    struct { char *text; } held = {account.name}, copy = held;
    copy.text[3] = 0;
    copy.text[4] = 0; // OutOfBounds: past the end of `account.name`

    struct { int first, second; } both = {1, 2};
    at(&both.first, 0);
    at(&both.first, 1); // OutOfBounds: past the end of `both.first`, which has 4 bytes @at

    struct Pair pairs[2] = {0};
    use(pairs[0].values[1]);
    use(pairs[0].values[2]); // OutOfBounds: past the end of `pairs[0].values`
    use(pairs[2].values[0]); // OutOfBounds: past the end of `pairs`
    pairs[1] = pairs[0];
    pairs[2] = pairs[0]; // OutOfBounds: writes 8 bytes past the end of `pairs`

    use(grid[0][2]);
    use(grid[0][3]); // OutOfBounds: past the end of `grid[0]`, which has 3 elements
    at(grid[0], 2);
    at(grid[0], 3); // OutOfBounds: past the end of `grid[0]`, which has 3 elements @at

    int rows[2][three];
    rows[0][2] = 1;
    rows[0][3] = 1; // OutOfBounds: writes 4 bytes past the end of the part of 12 bytes
}

static void pointers_that_are_only_made(void) {
    int first[4], second[4], *pointer = first, *null = 0;
    pointer = first + 4;
    pointer = first + 5; // PointerArithmetic: `first + 5` makes a pointer 4 bytes past the end of `first`
    pointer = &first[4];
    pointer = &first[5]; // PointerArithmetic: past the end of `first`
    pointer = first + 1;
    pointer--;
    pointer--; // PointerArithmetic: 4 bytes before the start of `first`
    pointer = null + 0;
    pointer = null + 1; // PointerArithmetic: does arithmetic on a null pointer
    use(first < first + 4);
    use(first == second);
    use(first < second); // UnrelatedPointers: compares a pointer into `first` and a pointer into `second`
    use(&first[3] - first);
    use(second - first); // UnrelatedPointers: subtracts
}

int main(void) {
    whole_objects(5);
    jumps_into_other_objects();
    members_and_rows(3);
    pointers_that_are_only_made();
}
