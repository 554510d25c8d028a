// printf, scanf and the strto functions, at their edges.
#include <errno.h>
#include <float.h>
#include <inttypes.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define COUNT(array) (sizeof array / sizeof *array)

static const char *const FLAGS[] = {"", "-", "+", " ", "#", "0", "+0", "-#"};
static const char *const SIZES[] = {"", "9", ".0", ".1", "12.4", ".17"};

static const char *format(size_t index, char letter) {
    static char text[32];
    sprintf(text, "[%%%s%s%c]", FLAGS[index % COUNT(FLAGS)], SIZES[index / COUNT(FLAGS)], letter);
    return text;
}

static void print(void) {
    int integers[] = {0, 1, -1, 255, INT_MIN};
    double reals[] = {0, -0.0, 0.5, 2.5, 9.9999, 0.0001, 0.00001234, 123456, 1234567, 1e21, INFINITY, NAN};
    for (size_t index = 0; index < COUNT(FLAGS) * COUNT(SIZES); index++) {
        for (const char *letter = "duoxX"; *letter; letter++)
            for (size_t i = 0; i < COUNT(integers); i++) printf(format(index, *letter), integers[i]);
        putchar('\n');
        for (const char *letter = "feGa"; *letter; letter++)
            for (size_t i = 0; i < COUNT(reals); i++) printf(format(index, *letter), reals[i]);
        putchar('\n');
    }
    int count;
    printf("%hhd %hu %ld %llx %zu %jd %td %" PRId64 " %" PRIu8 "\n", 300, -1, LONG_MIN, ULLONG_MAX, sizeof count,
           INTMAX_MAX, &reals[2] - reals, INT64_MIN, UINT8_MAX);
    printf("[%5s][%-5s][%.2s][%*.*s][%*d][%3c][%%][%p]%n", "ab", "ab", "abc", 4, 1, "xy", -3, 1, 'c', NULL, &count);
    printf(" %d [%ls][%lc]\n", count, L"wide", L'w');
    printf("%2$s %1$d\n", 1, "second");
    printf("%f %.30e %g %.25Lf %Le %Lg\n", DBL_MAX, DBL_TRUE_MIN, DBL_MIN, 0.1L, LDBL_MAX, LDBL_MIN);
    char small[4];
    printf("%d %d %s\n", snprintf(NULL, 0, "%d", 12345), snprintf(small, sizeof small, "%d", 12345), small);
}

static void convert(void) {
    const char *texts[] = {"", " 12x", "-0x1fz", "0x", "017", "+", "9223372036854775808", "-9223372036854775809",
                           "99999999999999999999", "1.5e3x", "1e", ".5", "5.", ".", "0x1.8p1", "0x.8", "1e999", "-1e-999",
                           "INFINITE", "nan(1)x", "0.1e+", "1e99999999999999999999"};
    for (size_t i = 0; i < COUNT(texts); i++) {
        char *end;
        errno = 0;
        long value = strtol(texts[i], &end, 0);
        printf("%ld %td %d, ", value, end - texts[i], errno);
        printf("%lu %ld, ", strtoul(texts[i], 0, 10), strtol(texts[i], 0, 36));
        errno = 0;
        double real = strtod(texts[i], &end);
        printf("%g %td %d\n", real, end - texts[i], errno);
    }
}

static void scan(void) {
    int a = 0, b = 0, c = 0, used = 0;
    char word[8] = "", rest[8] = "", letter = 0;
    float single = 0;
    double real = 0;
    int count = sscanf(" 12,0x1f 017 word!", "%d,%i%i %3s%c%n", &a, &b, &c, word, &letter, &used);
    printf("%d: %d %d %d %s %c %d\n", count, a, b, c, word, letter, used);
    count = sscanf("1.5e1-2.25 a-c]xyz 9%", "%f%lf %[]a-c-]%[^ ] %*d%%", &single, &real, word, rest);
    printf("%d: %g %g %s %s\n", count, single, real, word, rest);
    count = sscanf("12345", "%2d%2x", &a, &b);
    printf("%d: %d %d\n", count, a, b);
    printf("%d %d %d %d\n", sscanf("", "%d", &a), sscanf("x", "%d", &a), sscanf("1", "%d%d", &a, &b), sscanf("a", "b"));
}

int main(void) {
    print();
    convert();
    scan();
}
