// A small case range becomes single cases and a large one a comparison. Designators take ranges too.
int classify(int c) {
    switch (c) {
    case '0' ... '3':
        return 1;
    case 1000 ... 9999:
        return 2;
    }
    return 0;
}

int weights[6] = {[1 ... 4] = 9};

int main(void) { return classify('2') + 10 * classify(5000) + weights[4]; }
