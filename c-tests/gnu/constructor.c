// Constructors are listed in llvm.global_ctors and run before main.
static int ready;

__attribute__((constructor)) static void prepare(void) { ready = 42; }

int main(void) { return ready; }
