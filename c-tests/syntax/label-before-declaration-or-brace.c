// Before C23 these labels are accepted with a warning.
int main(void) {
    goto start;
start:
    int value = 3; // warning: a label before a declaration
    {
        goto end;
    end:
    } // warning: a label at the end of a block
    return value;
}
