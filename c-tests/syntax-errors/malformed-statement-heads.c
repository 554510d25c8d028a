// The punctuation that each kind of statement requires.
void run(int a) {
    if a > 0) // error: expected '(', found 'a'
        a = 0;
    while a < 0 // error: expected '(', found 'a'
        break;
    for (a = 0, a < 3; a++) // error: expected ';', found ')'
        continue;
    switch (a) {
    case 1 // error: expected ':' after '1'
        break;
    }
    do
        a++;
    until(a); // error: expected the 'while' of a 'do' loop
    a = a + 1;
    goto 10; // error: expected a name, found '10'
}
