// Every way out of a scope runs the cleanups that it passes, innermost first.
#include <stdio.h>

#define TRACED __attribute__((cleanup(report)))
static void report(int *value) { printf(" -%d", *value); }

static int only_return(int n) {
    int a TRACED = 1;
    return a + n;
}

static int returns_at_two_depths(int n) {
    int a TRACED = 1;
    if (n) {
        int b TRACED = 2, c TRACED = 3;
        if (n > 1)
            return b + c;
    }
    return a;
}

static void breaks_and_continues(int n) {
    for (int i TRACED = 0; i < 4; i++) {
        int a TRACED = 10 + i;
        if (i == n)
            continue;
        int b TRACED = 20 + i;
        if (i > n)
            break;
    }
    while (n--) {
        int c TRACED = 30;
        if (n)
            continue;
    }
}

static void jumps_forward(int n) {
    int a TRACED = 1;
    {
        int b TRACED = 2;
        {
            int c TRACED = 3;
            if (n == 0)
                goto inner;
            if (n == 1)
                goto outer;
        }
        printf(" fell");
    inner:
        printf(" inner");
    }
outer:
    printf(" outer");
}

static void jumps_out_of_everything(int n) {
    {
        int a TRACED = 1;
        if (n)
            goto done;
        {
            int b TRACED = 2;
            goto done;
        }
    }
done:;
}

static void jumps_back(int n) {
again:;
    int a TRACED = n;
    if (n--)
        goto again;
}

static int in_a_switch(int n) {
    switch (n) {
    case 0: {
        int a TRACED = 1;
        break;
    }
    case 1: {
        int b TRACED = 2;
        return b;
    }
    default:
        return ({
            int c TRACED = 3;
            if (n > 2)
                return 0;
            c + 1;
        });
    }
    return 9;
}

int main(void) {
    for (int n = 0; n < 4; n++) {
        printf(" %d", only_return(n));
        printf(" %d", returns_at_two_depths(n));
        breaks_and_continues(n);
        jumps_forward(n);
        jumps_out_of_everything(n);
        jumps_back(n);
        printf(" %d\n", in_a_switch(n));
    }
}
