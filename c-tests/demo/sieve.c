// The sieve of Eratosthenes over a zero-filled array of bool.
#include <stdbool.h>
#include <stdio.h>

int main(void) {
    bool composite[50] = {false};
    for (int n = 2; n < 50; n++) {
        if (composite[n])
            continue;
        printf("%d ", n);
        for (int multiple = n * n; multiple < 50; multiple += n)
            composite[multiple] = true;
    }
    putchar('\n');
}
