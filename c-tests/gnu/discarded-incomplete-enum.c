// An lvalue of an incomplete enumeration can be thrown away, and is not read.
enum later;
extern enum later object, *next(void);

int run(void) {
    object;
    (void)*next();
    for (;; *next())
        return object, 1;
}
