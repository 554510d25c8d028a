// A thread-local variable is reached through llvm.threadlocal.address.
_Thread_local int depth = 1;

int enter(void) {
    static _Thread_local int calls;
    return ++depth + calls++;
}
