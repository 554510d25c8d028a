int twice, twice;
int completed[];
int superseded;
static int unused_static;
static int used_static;
const int zero;
int superseded = 3;
_Thread_local int per_thread;
int main(void) { return used_static + completed[0] + zero + per_thread; }
