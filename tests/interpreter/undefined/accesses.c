// An access needs an object that is aligned for it, and that it may change.
#include <stddef.h>
#include <string.h>

struct Node { int value; struct Node *next; };
struct __attribute__((packed)) Packed { char tag; int value; };
const int limit = 1;

static void use(long value) {}
static void change(const int parameter) {
    use(*&parameter);
    *(int *)&parameter = 2; // ReadOnly: writes to `parameter`, which is `const`
}

static void null_and_wild(struct Node *null) {
    struct Node node = {1, null};
    use(node.value);
    use(node.next->value); // NullPointer: `node.next->value` reads through a null pointer
    null->next = &node; // NullPointer: writes through a null pointer
    node = *null; // NullPointer: reads through a null pointer
    use((size_t)&((struct Node *)0)->next);
    use(strlen((char *)null)); // NullPointer: reads through a null pointer
    use(*(int *)0x12345678); // WildPointer: at the address 0x12345678
    use(*(char *)use); // WildPointer: which is not data
}

static void alignment(void) {
    _Alignas(8) char bytes[32] = {0};
    int value;
    memcpy(&value, bytes + 1, sizeof value);
    use(*(int *)(bytes + 1)); // Misaligned: reads 4 bytes at offset 1 of `bytes`, but needs an address that is a multiple of 4
    *(struct Node *)(bytes + 4) = (struct Node){0}; // Misaligned: multiple of 8

    struct Packed packed = {0};
    int *inside = &packed.value;
    use(packed.value);
    use(*inside); // Misaligned: at offset 1 of `packed`
}

static void constants(int one) {
    char array[] = "text", *literal = "text";
    array[0] = 'T';
    literal[0] = 'T'; // ReadOnly: `literal[0]` writes to the string literal `"text"`
    strcpy(literal, "T"); // ReadOnly: the string literal
    *(int *)&limit = 2; // ReadOnly: writes to `limit`, which is `const`

    for (int round = 0; round < 2; round++) {
        const int local = one, table[2] = {one, 2};
        int variable = one;
        *(int *)(const int *)&variable = 2;
        *(int *)&local = 2; // ReadOnly: writes to `local`, which is `const`
        ((int *)table)[1] = 2; // ReadOnly: writes to `table`
    }
    change(1);

    _Bool truth;
    memset(&truth, 1, 1);
    use(truth);
    memset(&truth, 2, 1);
    use(truth); // InvalidValue: reads a `_Bool` whose byte holds 2
}

int main(void) {
    null_and_wild(0);
    alignment();
    constants(1);
}
