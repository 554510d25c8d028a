// #line changes what __LINE__ and __FILE__ report. __COUNTER__ counts its own uses.
#include <stdio.h>

int main(void) {
#line 100 "grammar.y"
    printf("%s:%d %d %d\n", __FILE__, __LINE__, __COUNTER__, __COUNTER__);
}
