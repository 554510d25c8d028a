// typeof names the type of an expression, and auto takes it from the initializer.
// flags: -std=c23
int main() {
    const long limit = 40;
    typeof_unqual(limit) copy = limit;
    auto pointer = &copy;
    typeof(*pointer) step = 2;
    *pointer += step;
    return copy;
}
