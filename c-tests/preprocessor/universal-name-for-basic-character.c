// Before C23, a universal character name may not stand for a basic or a control character (C17 6.4.3p2).
const char *allowed = "\u0024\u0040\u0060\u00a0";
const char *letter = "\u0041"; // error: cannot be specified by a universal character name
int control = L'\u0085';       // error: cannot be specified by a universal character name
