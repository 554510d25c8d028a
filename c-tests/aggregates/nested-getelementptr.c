// One address, many steps: each subscript and member adds a getelementptr, and none of them reads memory.
struct cell { char mark; int weights[3]; };
struct board { long turn; struct cell cells[4][2]; };

int *weight(struct board *boards, int row) { return &boards[1].cells[row][1].weights[2]; }

int main(void) {
    static struct board boards[2];
    *weight(boards, 3) = 12;
    return boards[1].cells[3][1].weights[2];
}
