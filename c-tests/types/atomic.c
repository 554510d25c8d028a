// Operators on an _Atomic object are sequentially consistent; stdatomic.h offers weaker orders.
#include <stdatomic.h>
#include <stdio.h>

atomic_int counter;

int main(void) {
    counter = 1;
    counter++;
    counter *= 5;
    int before = atomic_fetch_add_explicit(&counter, 3, memory_order_relaxed);
    int expected = 13;
    _Bool swapped = atomic_compare_exchange_strong(&counter, &expected, 20);
    atomic_thread_fence(memory_order_acquire);
    printf("%d %d %d\n", before, swapped, atomic_load(&counter));
}
