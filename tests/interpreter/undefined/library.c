// A fault inside the C library is reported at the program's call.
#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void use(long value) {}

static void say(const char *format, ...) {
    va_list list;
    va_start(list, format);
    vprintf(format, list); // @say
    va_end(list);
}

static void formats(char *null) {
    printf("%d %ld %f %s %c %u %p", 1, 2L, 3.0f, "", 'c', 4, null, "unused");
    printf("%d", 1L); // Format: needs an `int` for `%d`, but argument 2 is a `long`
    printf("%ld", 1); // Format: needs a `long` for `%ld`, but argument 2 is an `int`
    printf("%f", 1); // Format: needs a `double` for `%f`
    printf("%d", 1.0); // Format: argument 2 is a `double`
    printf("%Lf", 1.0); // Format: needs a `long double`
    printf("%s", 1); // Format: needs a `char *` for `%s`
    printf("%*d", 1L, 1); // Format: needs an `int`
    printf("%d %d", 1); // Format: has nothing left for `%d`: the format is given 1 argument
    printf("%y", 1); // Format: has `%y` in its format, which is no conversion
    printf("%s", null); // NullPointer: reads through a null pointer
    say("%d", 1);
    say("%d", 1.0); // Format: argument 2 is a `double` @say

    int number;
    double real;
    char word[4];
    sscanf("1 2 abcd", "%d %lf %3s", &number, &real, word);
    sscanf("1", "%d", number); // Format: needs an `int *` for `%d`, but argument 3 is an `int`
    sscanf("1", "%f", &real); // Format: needs a `float *` for `%f`, but argument 3 is a `double *`
    sscanf("abcd", "%s", word); // OutOfBounds: writes 5 bytes, 1 of them past the end of `word`
    sscanf("9999999999", "%d", &number); // Format: out of range for `%d`
    snprintf(word, sizeof word, "%d", 1234);
    sprintf(word, "%d", 1234); // OutOfBounds: past the end of `word`
}

static void strings(void) {
    char text[8] = "abc", letters[3] = "abc";
    printf("%.3s", letters);
    use(strncmp(letters, text, 3));
    use(strlen(letters)); // OutOfBounds: finds no zero to end the string in `letters`, which has 3 elements
    use(strcmp(letters, text)); // OutOfBounds: finds no zero
    strcat(text, "defg");
    strcat(text, "h"); // OutOfBounds: past the end of `text`
    memcpy(text, "1234567", 8);
    memcpy(text, "123", 8); // OutOfBounds: reads 8 bytes, 4 of them past the end of the string literal

    memmove(text + 1, text, 4);
    memcpy(text + 4, text, 3);
    memcpy(text + 1, text, 4); // Overlap: copies 4 bytes to a place that overlaps them
    strcpy(text, text + 1); // Overlap: writes over the string that it reads
    sprintf(text, "%.2s!", text); // Overlap: writes over the string that it reads

    struct Pair { char bytes[4]; } *first = (struct Pair *)text, *shifted = (struct Pair *)(text + 1);
    *first = *first;
    *shifted = *first; // Overlap: overlaps
}

static void values(char accented) {
    use(isalpha((unsigned char)accented));
    use(isalpha((signed char)accented)); // LibraryArgument: is given -23
    use(atoi("2147483647"));
    use(atoi("2147483648")); // LibraryArgument: cannot hold
    use(__builtin_clz(1));
    use(__builtin_clz(accented & 0)); // LibraryArgument: counts the zeros of 0
    use(!fopen("missing", "r"));
    use(fgetc(fopen("missing", "r"))); // NullPointer: uses a null pointer as a `FILE *`
}

int main(void) {
    formats(0);
    strings();
    values('\xe9');
}
