// Assigning a struct copies its bytes with llvm.memcpy, arrays included.
struct name { char text[12]; int length; };

int main(void) {
    struct name first = {"Ada", 3}, second, third;
    third = second = first;
    first.text[0] = 'I';
    return (third.length > 0 ? third : second).text[0];
}
