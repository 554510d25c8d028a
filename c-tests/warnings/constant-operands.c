// Constants that cannot be right where they stand. Dead code is left alone.
int table[4];
struct message { int length; char text[1]; };
int operands(int n, struct message *message) {
  n /= 0; // warning: division by zero
  n += n % (1 - 1); // warning: division by zero
  n += n << 32; // warning: a shift by 32 is undefined
  n += n >> -1; // warning: is negative
  n += table[4]; // warning: index 4 is past the end
  n += table[-1]; // warning: before the start
  n += 2147483647 + 1; // warning: this overflows 'int'
  n += sizeof(long) > 8 ? n << 64 : 0;
  return n + message->text[5] + (&table[4] - table) + sizeof table[9];
}
void conversions(void) {
  unsigned char byte = 256; // warning: changes the value from 256 to 0
  signed char small = 200; // warning: from 200 to -56
  int whole = 2.5; // warning: from 2.5 to 2
  signed char bytes[] = {200, 1}, all_ones = 0xff;
  byte = -1;
  whole = 1e3;
}
