// Three macros with more behind them than their names suggest.
#include <assert.h>
#include <ctype.h>
#include <errno.h>
#include <stdlib.h>

int main(void) {
    errno = 0;
    strtol("99999999999999999999", NULL, 10);
    assert(errno == ERANGE);
    return isdigit('7') ? toupper('a') : 0;
}
