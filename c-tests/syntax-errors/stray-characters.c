// Characters that are no token of C.
int price = 3 @ 4; // error: stray '@' in the program
int weight = `5`; // error: stray
