// Waits for input, which fills only a part of an array.
#include <stdio.h>

int main(void) {
    char name[12];
    int age;
    printf("Your name and age? ");
    if (scanf("%11s %d", name, &age) != 2)
        return 1;
    printf("Next year %s will be %d.\n", name, age + 1);
}
