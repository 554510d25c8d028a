// A tag may be defined again in an inner block, but not differently in the same scope.
int main(void) {
    struct range { int low, high; } first = {1, 2};
    {
        struct range { char only; } inner = {0};
        first.low = inner.only;
    }
    struct range { double middle; }; // error: redefinition
    return 0;
}
