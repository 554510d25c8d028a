// break and continue are branches to the innermost loop's end and step.
int main(void) {
    int found = 0;
    for (int row = 0; row < 4; row++) {
        if (row == 1)
            continue;
        int column = 0;
        while (1) {
            if (column++ == row)
                break;
            found++;
        }
    }
    return found;
}
