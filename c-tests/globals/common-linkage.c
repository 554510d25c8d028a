// flags: -fcommon
int merged;
const int merged_constant;
int initialized = 0;
int kept_apart __attribute__((nocommon));
int placed __attribute__((section("own")));
_Thread_local int per_thread;
static int private;
int main(void) { return private; }
