// What real programs do with pointers and memory, none of which may raise an alarm.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CONTAINER_OF(pointer, type, member) ((type *)((char *)(pointer) - offsetof(type, member)))

struct Link { struct Link *next; };
struct Item { int id; struct Link link; char name[8]; int after; };
struct Flexible { int length; char text[]; };
struct OneElement { int length; char text[1]; };
struct Mixed { char tag; double real; int unused; };
struct Large { long long values[5]; };
struct Empty {};

static int id_of(void *item) { return ((struct Item *)item)->id; }
static struct Mixed passed(struct Mixed mixed) { return mixed; }
static unsigned char byte_at(const void *object, int index) { return ((const unsigned char *)object)[index]; }

static void containers(void) {
    struct Item item = {7, {0}, "name", 9};
    printf("%d %d\n", CONTAINER_OF(&item.link, struct Item, link)->id, CONTAINER_OF(item.name, struct Item, name)->after);
    printf("%d %d\n", id_of(&item.id), (int)(size_t)&((struct Item *)0)->name[2]);
    printf("%s\n", CONTAINER_OF(&item.after, struct Item, after)->name);
    memset(&item.link, 0, sizeof item - offsetof(struct Item, link));

    struct { int head[2], tail; } outer = {{1, 2}, 3}, *again;
    int *head = outer.head;
    void *erased = head;
    again = erased;
    printf("%d %d\n", item.after, again->tail);
}

static void trailing_arrays(void) {
    struct Flexible *flexible = malloc(sizeof *flexible + 6);
    struct OneElement *old = malloc(offsetof(struct OneElement, text) + 6);
    strcpy(flexible->text, "hello");
    for (int i = 0; i < 6; i++) old->text[i] = flexible->text[i];
    puts(old->text);
    free(flexible);
    free(old);
}

static void rows(void) {
    int grid[2][3] = {{1, 2, 3}, {4, 5, 6}}, copy[2][3], sum = 0;
    memcpy(&copy[0][0], grid[0], sizeof grid);
    for (int *cell = (int *)copy; cell < (int *)(copy + 2); cell++) sum += *cell;
    for (int (*row)[3] = grid; row != grid + 2; row++)
        for (int *cell = *row; cell != &(*row)[3]; cell++) sum += *cell;
    printf("%d\n", sum);
}

static void pointers_as_data(void) {
    int first = 1, second = 2, *pointer = &first, *copy;
    memcpy(&copy, &pointer, sizeof copy);
    printf("%d", *copy);
    pointer = &second;
    for (size_t i = 0; i < sizeof copy; i++) ((unsigned char *)&copy)[i] = byte_at(&pointer, i);
    printf(" %d", *copy);

    uintptr_t tagged = (uintptr_t)&first | 1, both = (uintptr_t)&first ^ (uintptr_t)&second;
    printf(" %d %d", *(int *)(tagged & ~(uintptr_t)1), *(int *)(both ^ (uintptr_t)&first));
    union { int *pointer; uintptr_t bits; unsigned halves[2]; } pun = {&first}, other;
    other.halves[0] = pun.halves[0];
    other.halves[1] = pun.halves[1];
    printf(" %d", *other.pointer);

    char text[32], *block = malloc(100), *aligned = (char *)(((uintptr_t)block + 63) & ~(uintptr_t)63);
    sprintf(text, "%p", (void *)&second);
    sscanf(text, "%p", (void **)&copy);
    *aligned = 3;
    printf(" %d %d %d\n", *copy, *aligned, (int)(intptr_t)(void *)(intptr_t)-4);
    free(block);
}

static void partly_set(void) {
    struct Mixed mixed, copy, bytes;
    mixed.tag = 'm';
    mixed.real = 0.5;
    copy = passed(mixed);
    for (size_t i = 0; i < sizeof copy; i++) ((unsigned char *)&bytes)[i] = byte_at(&copy, i);
    FILE *file = tmpfile();
    fwrite(&bytes, sizeof bytes, 1, file);
    fclose(file);

    struct __attribute__((packed)) { long long a : 61, b : 61, c : 61; unsigned d : 3; } bits;
    bits.b = -5;
    bits.d = 6;
    union { float real; uint32_t bits; } pun = {1.0f};
    printf("%c %g %lld %d %x\n", bytes.tag, bytes.real, (long long)bits.b, bits.d, pun.bits);
}

static void show(const char *kinds, va_list list) {
    for (; *kinds; kinds++) {
        if (*kinds == 'i') printf("%d ", va_arg(list, int));
        if (*kinds == 'u') printf("%u ", va_arg(list, unsigned));
        if (*kinds == 'd') printf("%g ", va_arg(list, double));
        if (*kinds == 'D') printf("%Lg ", va_arg(list, long double));
        if (*kinds == 's') printf("%s ", va_arg(list, char *));
        if (*kinds == 'm') printf("%g ", va_arg(list, struct Mixed).real);
        if (*kinds == 'l') printf("%lld ", va_arg(list, struct Large).values[4]);
        if (*kinds == 'c') printf("%g ", __imag__ va_arg(list, _Complex float));
        if (*kinds == 'e') va_arg(list, struct Empty);
    }
}

static void variadic(const char *kinds, ...) {
    va_list list, copy;
    va_start(list, kinds);
    va_copy(copy, list);
    show(kinds, list);
    vprintf("%d %u %g\n", copy);
    va_end(copy);
    va_end(list);
}

static jmp_buf escape;
static int give_up(const void *left, const void *right) { longjmp(escape, 5); }

static void jumps(int length) {
    int values[2] = {0}, round = 0, code = setjmp(escape);
    if (!code) qsort(values, 2, sizeof *values, give_up);
again:;
    const int fixed[2] = {round, code};
    int varying[length], *literal = (int[]){round};
    varying[length - 1] = fixed[1] + *literal;
    if (++round < 3) goto again;
    switch (round) {
        int skipped;
    case 3:
        skipped = varying[length - 1];
        printf("%d\n", skipped);
    }
}

int main(void) {
    containers();
    trailing_arrays();
    rows();
    pointers_as_data();
    partly_set();
    struct Mixed mixed = {0, 4.5};
    variadic("iudDsemlc", 'a', 1, 2.5f, 3.5L, "text", (struct Empty){}, mixed, (struct Large){{[4] = 5}}, 6.5if);
    jumps(3);
}
