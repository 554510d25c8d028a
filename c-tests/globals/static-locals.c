int first(void) {
  static int count;
  static const char *name = __func__;
  static union { char c; int i; } mixed = {1};
  { static int count = 2; count++; }
  static void *self = &self;
  static int labelled __asm__("own_name");
  return count + *name + mixed.c + labelled + (self != 0);
}
int main(void) { return first() - 'f' - 2; }
