// Members, bit-fields, nested and incomplete records, and chosen alignments.
// flags: -g -fdebug-compilation-dir=.
typedef struct Node Node;
struct Node {
  Node *next;
  unsigned low : 3;
  int : 0;
  int high : 5;
  union {
    int whole;
    float real;
  };
  struct Tagged { int inner; } tagged;
  struct { char letter; } untagged;
  char tail[];
} *head;

struct Spaced { char first; _Alignas(8) int second; } __attribute__((aligned(32))) spaced;
struct __attribute__((packed)) Packed { char first; long second; } packed;
#pragma pack(2)
struct Pragma { char first; struct Spaced second; } pragma;
#pragma pack()
struct Empty {} empty;
struct Incomplete *incomplete;
