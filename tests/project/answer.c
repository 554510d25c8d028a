#include "answer.h"

#include <math.h>

static int calls;

int answer(double square) { return (int)sqrt(square) + BONUS * ++calls; }
