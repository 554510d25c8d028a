// compile only
__asm__(".text\n.globl from_assembly");
static int state __attribute__((used, section(".data.state"), aligned(64)));
static int retained __attribute__((used, retain)) = 1;
extern int outside __attribute__((section("theirs"), visibility("hidden")));
_Thread_local int fast __attribute__((tls_model("initial-exec")));
static __attribute__((constructor(200))) void start(void) { state = outside; }
static __attribute__((constructor)) void start_last(void) {}
static __attribute__((destructor)) void stop(void) {}
__attribute__((visibility("protected"), section(".text.own"), aligned(32))) void placed(void) {}
