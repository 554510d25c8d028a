// A global may start out holding the address of another, with an offset.
struct ring { struct ring *next; int value; };

int table[4] = {10, 20, 30, 40};
int *third = table + 2;
struct ring self = {&self, 5};
int *member = &self.value;

int main(void) { return *third + *member + self.next->next->value; }
