// A global that gets another IR type when it is defined moves to the end of the module.
extern int numbers[];
extern union U { char c; long l; } mixed;
int untyped(), narrowed(), extra();
int main(void) { return numbers[0] + mixed.c + untyped(1) + narrowed(2) - 5; }
void mismatched(void) { extra(1, 2); extra(1.0); }
int other = 7;
int numbers[] = {1, 2};
union U mixed = {1};
int untyped(int x) { return x; }
int narrowed(c) char c; { return c; }
int extra(int x) { return x; }
