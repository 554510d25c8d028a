// An array cannot be initialized from a compound literal of scalar type.
int main(void) {
    double seed = 2.0;
    double weights[4] = (double){seed}; // error: initializer
    return 0;
}
