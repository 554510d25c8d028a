// Extern declarations of one name must agree even when they are in different functions.
long read_limit(void) {
    extern long limit;
    return limit;
}

char *read_limit_text(void) {
    extern char limit[8]; // error: limit
    return limit;
}

int main(void) { return 0; }
