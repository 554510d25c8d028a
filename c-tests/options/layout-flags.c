// Flags that change layouts and types, and which array at the end of a struct may be longer than it says.
// flags: -fshort-wchar -fpack-struct=2 -mms-bitfields -fstrict-flex-arrays=2 -fno-asm
struct spaced { char c; long l; } spaced = {1, 2};
#pragma pack(4)
struct by_pragma { char c; long l; } by_pragma = {1, 2};
#pragma pack()
struct bits { char a : 2; int b : 3; } bits = {1, 2};
__WCHAR_TYPE__ wide[] = L"a\U0001F600";
int asm, typeof;

struct one { int n; char tail[1]; };
struct none { int n; char tail[0]; };
unsigned long room(struct one *one, struct none *none) {
    return __builtin_object_size(one->tail, 1) + __builtin_object_size(none->tail, 1);
}
