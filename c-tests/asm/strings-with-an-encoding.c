// No string that goes to the assembler may have an encoding prefix.
__asm__(u8"nop"); // error: Unicode or wide string literal
int named __asm__(u8"other"); // error: Unicode or wide string literal
void idle(int value) {
    __asm__("" u8"nop"); // error: Unicode or wide string literal
    __asm__(L"nop"); // error: Unicode or wide string literal
    __asm__("" : : u8"r"(value)); // error: Unicode or wide string literal
    __asm__("" : : : u8"memory"); // error: Unicode or wide string literal
}
