// A union initialized through a smaller member gets a literal type, with padding.
union value { char letter; double real; };

union value first = {'a'}, second = {.real = 2.0};

int main(void) {
    union value local = {.letter = 1};
    return first.letter + second.real + local.letter;
}
