// Edit this and the IR follows. Then try Run.
#include <stdio.h>
#include <stdlib.h>

struct node {
    int value;
    struct node *next;
};

struct node *push(struct node *list, int value) {
    struct node *first = malloc(sizeof *first);
    first->value = value;
    first->next = list;
    return first;
}

int main(void) {
    int primes[3] = {2, 3, 5};
    struct node *list = NULL;
    for (int i = 0; i < 3; i++)
        list = push(list, primes[i]);

    while (list) {
        struct node *rest = list->next;
        printf("%d\n", list->value);
        free(list);
        list = rest;
    }
}
