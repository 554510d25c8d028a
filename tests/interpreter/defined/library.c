// Strings, characters, files, sorting, mathematics, time and the end of a program.
#include <complex.h>
#include <ctype.h>
#include <errno.h>
#include <locale.h>
#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static int sign(int n) { return (n > 0) - (n < 0); }

static void strings(void) {
    char text[32] = "one, two,,three", padded[6], *copy = strdup(text), *rest = copy;
    for (char *token = strtok(text, ", "); token; token = strtok(NULL, ", ")) printf("[%s]", token);
    while (rest) printf("<%s>", strsep(&rest, ","));
    free(copy);
    strncpy(padded, "ab", sizeof padded);
    strncat(strcat(strcpy(text, "hello"), ", "), "world!!", 5);
    printf("\n%s %d %zu %zu %zu\n", text, padded[5], strspn(text, "leh"), strcspn(text, " "), strnlen(text, 4));
    printf("%s %s %s %s %s\n", strchr(text, 'o'), strrchr(text, 'o'), strstr(text, "wo"), strpbrk(text, ",w"), (char *)memchr(text, 'r', 99));
    printf("%d %d %d %d %d\n", sign(strcmp(text, "help")), strncmp(text, "help", 3), strcasecmp(text, "HELLO, World"),
           sign(memcmp(text, "\xff", 1)), !strchr(text, 'z'));
    int (*const tests[])(int) = {isalnum, isalpha, isblank, iscntrl, isdigit, isgraph, islower, isprint, ispunct, isspace, isupper, isxdigit};
    for (int test = 0; test < 12; test++) {
        int sum = 0;
        for (int c = EOF; c < 256; c++) sum += tests[test](c) ? toupper(c) + tolower(c) : 0;
        printf("%d ", sum);
    }
    printf("%s %s\n", setlocale(LC_ALL, NULL), localeconv()->decimal_point);
}

static void files(void) {
    char line[8], *long_line = NULL;
    size_t room = 0;
    FILE *file = fopen("first.txt", "w");
    fprintf(file, "%d apples\nand a longer line\n", 12);
    fclose(file);
    file = fopen("first.txt", "a+");
    fputs("end", file);
    rewind(file);
    int number;
    fscanf(file, "%d ", &number);
    printf("%d %ld %s", number, ftell(file), fgets(line, sizeof line, file));
    ungetc(toupper(getc(file)), file);
    getline(&long_line, &room, file);
    printf("%s%zu", long_line, fread(line, 2, 4, file));
    printf(" %d", !!feof(file));
    fseek(file, -2, SEEK_END);
    printf(" %d", !!feof(file));
    printf(" %c\n", fgetc(file));
    free(long_line);
    fclose(file);
    printf("%d", rename("first.txt", "second.txt"));
    printf(" %d", !fopen("first.txt", "r"));
    printf(" %s %d\n", strerror(errno), remove("second.txt"));
}

struct Entry { int key, order; };
static int by_key(const void *left, const void *right) {
    return ((const struct Entry *)left)->key - ((const struct Entry *)right)->key;
}

static void sorting(void) {
    printf("%d", rand());
    srand(2024);
    struct Entry entries[23], wanted = {4};
    for (int i = 0; i < 23; i++) entries[i] = (struct Entry){rand() % 1000, i};
    entries[9].key = 4;
    qsort(entries, 23, sizeof *entries, by_key);
    for (int i = 0; i < 23; i++) printf(" %d", entries[i].key);
    printf(" %d", ((struct Entry *)bsearch(&wanted, entries, 23, sizeof *entries, by_key))->order);
    char names[3][4] = {"cd", "ab", "b"};
    qsort(names, 3, sizeof *names, (int (*)(const void *, const void *))strcmp);
    printf(" %s %s %ld %ld\n", names[0], names[2], ldiv(-7, 2).quot, ldiv(-7, 2).rem);
}

static void mathematics(double x) {
    double (*const unary[])(double) = {sin, cos, tan, atan, sinh, exp, log, log2, log10, sqrt, cbrt, erf, tgamma, floor, ceil, round, rint, trunc, logb};
    for (size_t i = 0; i < sizeof unary / sizeof *unary; i++) printf("%.12g ", unary[i](x));
    int exponent;
    double whole, fraction = modf(-x, &whole), mantissa = frexp(x, &exponent);
    printf("\n%g %g %g %d %g %g %ld %a\n", whole, fraction, mantissa, exponent, ldexp(x, 3), fmod(-7, x), lround(x), nextafter(x, 3));
    printf("%.6g %.12g %.12Lg %Lg %d\n", powf(x, 3), atan2(x, 1), sqrtl(x), floorl(1e19L + x), fpclassify(x / 0) == FP_INFINITE);
    errno = 0;
    printf("%d", isnan(sqrt(-x)));
    printf(" %d\n", errno == EDOM);
    double complex z = (1 + x * I) / (3 - 2 * I), infinite = __builtin_complex((double)INFINITY, (double)NAN) * z;
    printf("%.12g %.12g %d %.12g %.12g\n", creal(z), cimag(z), !!isinf(creal(infinite)), cabs(z), carg(z));
    z = cpow(csqrt(z), cexp(z)) + clog(z);
    printf("%.12g %.12g %.5g\n", creal(z), cimag(z), cabsf(z));
}

static void times(void) {
    struct tm date = {.tm_year = 124, .tm_mon = 1, .tm_mday = 30, .tm_hour = 25};
    time_t moment = mktime(&date);
    char text[128];
    strftime(text, sizeof text, "%F %T %a %B %j %U %y %p %%|%c|%x", gmtime(&moment));
    printf("%lld %d %d %s %s", (long long)moment, date.tm_wday, date.tm_yday, text, ctime(&moment));
}

static void on_signal(int number) { printf("signal %d\n", number == SIGTERM); }
static void first(void) { puts("registered first"); }
static void second(void) { puts("registered second"); }

int main(void) {
    strings();
    files();
    sorting();
    mathematics(2.5);
    times();
    signal(SIGTERM, on_signal);
    raise(SIGTERM);
    atexit(first);
    atexit(second);
}
