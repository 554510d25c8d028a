// A typedef name can be hidden by a variable, and declared again in an inner block.
typedef int number;

int main(void) {
    number total = 1;
    {
        int number = 4;
        total += number * 2;
        {
            typedef char number;
            total += sizeof(number);
        }
    }
    number last = total;
    return last;
}
