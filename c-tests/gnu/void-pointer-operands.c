// GNU C lets a pointer to void be subscripted. Clang loads a byte, unless the element is qualified.
void discarded(void *pointer) {
  pointer[1];
  (void)pointer[2], 3[pointer];
  *pointer;
  ({ pointer[4]; });
}
void qualified(const void *constant, volatile void *changing) { constant[1], changing[1], *changing; }
void returned(void *pointer) { return pointer[1]; }
void *address(void *pointer) { return &pointer[1]; }
void chosen(void *pointer, int which) {
  which ? pointer[1] : pointer[2];
  which ? *pointer : *pointer;
  which ? pointer[1] : (void)0;
}
