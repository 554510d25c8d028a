// Attributes may stand almost anywhere in a declaration.
__attribute__((unused)) static int __attribute__((used)) first __attribute__((aligned(8))),
    __attribute__((aligned(16))) second;
struct __attribute__((packed)) record {
    char tag __attribute__(());
    int bits : 3 __attribute__((, unused, ));
} __attribute__((aligned(2)));
enum __attribute__((packed)) small { only __attribute__((unused)) = 1 };
int *__attribute__((unused)) const third [[maybe_unused]];
int(__attribute__((const)) pure)(__attribute__((unused)) int, int named __attribute__((unused)));
[[other::tool(any { tokens ; } + [at all])]] int fourth;

int main(void) {
    [[maybe_unused]] int local = 0;
unused_label:
    __attribute__((unused));
    switch (first) {
    case 0:
        __attribute__((fallthrough));
    default:
        return sizeof(struct record) + sizeof(enum small) + second;
    }
}
