// Pragmas can pack structs and save macros, and _Pragma lets a macro issue one.
#define PACKED_BEGIN _Pragma("pack(push, 2)")

PACKED_BEGIN
struct narrow { char tag; long value; } narrow = {1, 2};
#pragma pack(pop)

#define STEP 1
#pragma push_macro("STEP")
#undef STEP
#define STEP 20
int inner = STEP;
#pragma pop_macro("STEP")

int main(void) { return sizeof narrow + inner + STEP; }
