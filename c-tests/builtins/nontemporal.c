// A nontemporal access is an ordinary one with a mark, and a nondeterministic value is frozen poison.
// flags: -O2 -Xclang -disable-llvm-passes
typedef float floats __attribute__((vector_size(16)));

void copy(floats *to, const floats *from, _Bool *flag, long *number, void **pointer) {
  __builtin_nontemporal_store(__builtin_nontemporal_load(from), to);
  __builtin_nontemporal_store(__builtin_nontemporal_load(flag), number);
  __builtin_nontemporal_store(2.5, flag);
  __builtin_nontemporal_store(to, pointer);
  to[1] = __builtin_nondeterministic_value(*from);
}
