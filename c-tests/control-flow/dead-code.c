// Code that cannot run is left out, unless it holds a label.
int main(void) {
    int result = 1;
    if (0)
        result = 2;
    goto inside;
    result = 3;
    if (0) {
    inside:
        result += 10;
    }
    return result;
    result = 4;
}
