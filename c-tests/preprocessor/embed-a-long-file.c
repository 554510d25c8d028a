// A long #embed travels as one token and stays bytes where it fills an array of integers. In every place that it can
// stand, the program is the same as if the numbers were written out.
// flags: -std=c23 -w
#include <stdarg.h>
#include <stdio.h>

const unsigned char whole[] = {
#embed __FILE__ limit(300)
};
char terminated[] = {
#embed __FILE__ limit(300) prefix('>', ) suffix(, 0)
};
short padded[400] = {
#embed __FILE__ limit(300)
};
int cut[5] = {
#embed __FILE__ limit(300)
};
char computed[] = {-
#embed __FILE__ limit(300)
    + 1};
long wide[] = {[2] =
#embed __FILE__ limit(300)
};
float reals[] = {
#embed __FILE__ limit(300)
};
char rows[][16] = {
#embed __FILE__ limit(292)
};
struct { int first; char inner[280]; short rest[30]; } record = {
#embed __FILE__ limit(300)
};
struct { char red, green, blue; } pixels[] = {
#embed __FILE__ limit(300)
};
struct { int count; char data[]; } flexible = {300, {
#embed __FILE__ limit(300)
}};
char *literal = (char[]){
#embed __FILE__ limit(300)
};
constexpr char constant[] = {
#embed __FILE__ limit(300)
};
int folded = whole[100];

static int sum(int count, ...) {
    va_list arguments;
    va_start(arguments, count);
    int total = 0;
    while (count--) total += va_arg(arguments, int);
    va_end(arguments);
    return total;
}

int main(void) {
    char local[] = {
#embed __FILE__ limit(300)
    };
    int total = sum(300,
#embed __FILE__ limit(300)
    );
    int last = (
#embed __FILE__ limit(300)
    );
    printf("%d %d %d %d\n", local[150], total, last, record.rest[3]);
}
