// One switch instruction names a block for each case. Falling through is a branch to the next.
int score(char grade) {
    int points = 0;
    switch (grade) {
    case 'A':
        points++;
    case 'B':
    case 'C':
        points += 2;
        break;
    default:
        points = -1;
    }
    return points;
}

int main(void) { return 10 * score('A') + score('C') + score('F'); }
