// A type that is inferred from an atomic object is atomic.
int main(void) {
    _Atomic int counter = 1;
    __auto_type copy = counter;
    __auto_type sum = counter + 1;
    return _Generic(&copy, _Atomic int *: 0) + _Generic(&sum, int *: 0) + copy - 1;
}
