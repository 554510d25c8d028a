// With -fms-extensions a struct with a tag or a typedef can be an anonymous member, of any number of others.
// flags: -fms-extensions -Wno-microsoft-anon-tag
#include <stdio.h>
struct link { int rank; union { char mark; short weight; }; };
typedef struct { long id; } named;
struct job { struct link; int cost; named; };
struct queue { char first; struct job; };

__pragma(pack(push, 1)) struct packed { __int8 a; unsigned __int64 b; }; __pragma(pack(pop))
__declspec(align(32)) static __int32 aligned;
__declspec(noinline) static int __cdecl one(void) { return 1; }
static __forceinline int two(void) { return 2; }

int main(void) {
    struct job job = {{3, {4}}, 9, {5}};
    struct queue queue = {.rank = 6, .weight = 7, .id = 8};
    printf("%d %d %ld %zu\n", job.rank, job.mark, job.id, sizeof job);
    printf("%d %d %ld\n", queue.rank, queue.weight, queue.id);
    printf("%zu %d\n", sizeof(struct packed), aligned + one() + two());
}
