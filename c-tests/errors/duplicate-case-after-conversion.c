// Two case labels may not have the same value once converted to the controlling type.
int classify(unsigned code) {
    switch (code) {
    case 4294967294u:
        return 10;
    case 3 - 5: // error: duplicate case
        return 20;
    }
    return 0;
}

int main(void) { return classify(0); }
