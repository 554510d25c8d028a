#define BONUS 1

__attribute__((visibility("default"))) int answer(double square);
