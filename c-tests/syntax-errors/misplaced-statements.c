// Statements and declarations where the other, or neither, belongs.
void run(int a) {
    if (a);
        a++;
    else // error: this 'else' has no 'if'
        a--;
    while (a)
        int b; // error: a declaration cannot stand here
}
} // error: this '}' closes nothing

int between;
return 0; // error: 'return' cannot stand outside a function
