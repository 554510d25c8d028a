// Stray semicolons, forgotten enumerators and addresses that outlive their objects.
#define TRACE(text)
enum suit { CLUBS, HEARTS, SPADES };
void step(void);
void empty_bodies(int n) {
  if (n); // warning: this semicolon is the whole body of the 'if'
    step();
  for (int i = 0; i < n; i++); // warning: the whole body of the 'for'
    step();
  while (n--);
  if (n) TRACE("nothing");
}
void incomplete(enum suit suit) {
  switch (suit) { // warning: this switch does not handle 'HEARTS', 'SPADES'
  case CLUBS: step();
  }
}
char *buffer(void) {
  char text[8];
  return text; // warning: the address of 'text'
}
int *member(void) {
  struct { int items[2]; } box;
  return &box.items[1]; // warning: the address of 'box'
}
int *lasting(int *items) {
  static int kept;
  return items ? &items[1] : &kept;
}
