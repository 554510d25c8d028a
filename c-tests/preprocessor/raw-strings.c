// GNU C has raw strings, in which a backslash and a quote are ordinary characters.
const char *plain = R"(a\n"b")";
const char *delimited = R"end(first )" line
second)end" "\n";
const unsigned short *wide = uR"(é\)";
