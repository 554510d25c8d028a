// Reading a constant struct has no effect, so the comma expression around it is still constant.
static const struct pair { int first, second; } origin = {1, 2};

int main(int count, char **arguments) { return (origin, 0) && count; }
