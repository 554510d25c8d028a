// A function with the format attribute is checked as printf is.
void log_at(int level, const char *format, ...) __attribute__((format(printf, 2, 3)));
void report(void) {
  log_at(1, "%d", 2);
  log_at(1, "%d", 2.0); // warning: this argument has type 'double'
}
