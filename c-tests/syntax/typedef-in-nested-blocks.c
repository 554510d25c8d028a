// One name is a type, a variable and a type again as blocks open and close.
int main(void) {
    int name = 2, result = 0;
    {
        typedef int name;
        name *pointer = &result, (plain) = 3;
        {
            name name = plain;
            *pointer = (name) * 4;
        }
        result += (name) + 1;
    }
    return result + (name) * 10;
}
