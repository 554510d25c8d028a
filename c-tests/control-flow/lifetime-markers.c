// With optimization, objects get lifetime markers, unless a jump can pass over their declaration.
// flags: -O2 -Xclang -disable-llvm-passes
// compile only
struct large { long parts[5]; };
struct large make(int);
void use(int *);

int scopes(int n) {
    for (int i = 0; i < n; i++) {
        int inner;
        use(&inner);
        if (inner)
            break;
        if (i == 3)
            return 1;
    }
    return 0;
}

void bypassed(int n) {
    goto inside;
    {
        int skipped;
    inside:
        use(&skipped);
    }
    switch (n) {
        int before_the_cases;
    case 1:
        use(&before_the_cases);
    }
}

void results_in_skippable_operands(int n, struct large *target) {
    *target = n ? make(1) : make(2);
    n && (make(3), 1);
}
