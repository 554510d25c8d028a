// Operators group as C says, without parentheses.
int main(void) {
    int a = 1, b = 2, c = 3, d;
    d = a - b - c << 1 > -20 == 1 & 3 ^ 4 | 8;
    a = b += c ? d, 5 : a ? 6 : 7;
    b = !a && b || c && -~d;
    c = sizeof a + sizeof(char) * (int)-1.5 + sizeof(int){0};
    return a + b + c + d;
}
// differs under --check: it shifts a negative number to the left
