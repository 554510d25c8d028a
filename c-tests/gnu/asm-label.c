// An asm label gives a declaration another symbol name.
int say(const char *text) __asm__("puts");
int counter __asm__("renamed_counter") = 2;

int main(void) {
    say("called through puts");
    return counter;
}
