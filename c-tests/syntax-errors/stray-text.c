// A line that is not C gives one error, and what follows it is read as usual.
This program counts things, slowly // error: 'This' is not a type // clang errors: 2
int total;

include <stdio.h> // error: 'include' is not a type // clang errors: 2
int count(int n) {
    now add one to it // error: 'now' is not a type // clang errors: 0
    int next = n + 1;
    return next;
}

total++; // error: 'total' is not a type // clang errors: 2
int main(void) { return count(total); } // clang errors: 2
