// A struct is still incomplete inside its own body, so it cannot be an array element there.
struct tree {
    int child_count;
    struct tree children[]; // error: incomplete
};

int main(void) { return 0; }
