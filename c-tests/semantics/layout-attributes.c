// Packing, alignment and Microsoft's bit-field layout.
typedef int loose __attribute__((aligned(1)));
typedef short strict __attribute__((aligned(16)));
struct mixed { char a; loose b; strict c; int d __attribute__((packed)); char e __attribute__((aligned(8))); } mixed = {1, 2, 3, 4, 5};
struct __attribute__((packed)) tight { char a; strict b; long c : 40; int : 0; char d; } tight = {1, 2, 3, 4};
#pragma pack(push, 2)
struct limited { char a; long b; int c : 20, d : 20; char e __attribute__((aligned(8))); } limited = {1, 2, 3, 4, 5};
#pragma pack(pop)
struct __attribute__((ms_struct)) microsoft { char a : 2; int b : 3, : 0; short c : 9, d : 9; char e; long : 0; char f; } microsoft = {1, 2, 3, 4, 5, 6};
union __attribute__((ms_struct)) either { char a; int b : 3; } either = {1};
struct aligned_bits { char a; int b : 3 __attribute__((aligned(8))); loose c : 30; } aligned_bits = {1, 2, 3};
__attribute__((packed)) struct ignored { char a; int b; } ignored;
typedef struct { char a; int b; } also_ignored __attribute__((packed));
int *__attribute__((aligned(32))) pointer;
_Atomic struct { char text[3]; } atomic;
long measures[] = {
    sizeof mixed, sizeof tight, sizeof limited, sizeof microsoft, sizeof either, sizeof aligned_bits, sizeof ignored, sizeof(also_ignored), sizeof atomic,
    __alignof__(mixed.b), __alignof__(mixed.d), __alignof__(mixed.e), __alignof__(tight.b), __alignof__(limited.b), __alignof__(pointer), _Alignof(union either), _Alignof(loose[2]),
    __alignof__(__typeof__(mixed.c + 0)), __alignof__((loose)1), _Alignof(int __attribute__((aligned(32)))),
};
