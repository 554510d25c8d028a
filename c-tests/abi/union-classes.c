// When an integer and a float share an eightbyte, the integer class wins.
union mixed { int integer; float real; };
union reals { float narrow; double wide; };

union mixed truncate(union reals r) { return (union mixed){.integer = r.wide}; }

int main(void) { return truncate((union reals){.wide = 7.5}).integer; }
