// A loop variable hides a typedef name in the rest of the `for` statement, and only there.
typedef int step;

int main(void) {
    int total = 0;
    for (int step = 1; (step) * 2 < 8; step++)
        if (step == 2)
            total += (step) - 1;
        else
            step = (int){step}, total += step * 10;
    step after = total;
    return after;
}
