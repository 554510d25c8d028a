// Undefined behaviour: the loop goes one element too far.
#include <stdio.h>

int main(void) {
    int marks[5] = {7, 9, 4, 8, 6};
    int sum = 0;
    for (int i = 0; i <= 5; i++)
        sum += marks[i];
    printf("%d\n", sum);
}
