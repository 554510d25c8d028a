// Two pointers walk towards each other, and reverse a string.
#include <stdio.h>
#include <string.h>

void swap(char *a, char *b) {
    char kept = *a;
    *a = *b;
    *b = kept;
}

int main(void) {
    char word[] = "stressed";
    char *left = word;
    char *right = word + strlen(word) - 1;
    while (left < right)
        swap(left++, right--);
    puts(word);
}
