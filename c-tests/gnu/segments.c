// __seg_fs and __seg_gs put an object in an address space, which its address then names.
// flags: --target=x86_64-linux-gnu
struct processor { int number; long counts[4]; unsigned flag : 1; struct processor __seg_gs *self; };
extern __seg_gs struct processor current;
__seg_gs int counter = 3;
int __seg_gs *address = &counter, *none = 0, *fixed = (int __seg_gs *)16;
long __seg_gs *inside = &current.counts[2];
int *generic = (int *)&counter;
int *__seg_fs in_segment;
typedef __seg_fs unsigned long word;
struct holder { word *pointer; };
void take(struct processor);
_Static_assert(_Generic(&counter, int *: 0, int __seg_gs *: 1), "the space is part of the type");

unsigned long canary(void) { return *(word *)0x28 + *(volatile word *)0; }

long use(struct processor __seg_gs *processor, int index, struct holder holder) {
  static __seg_fs char bytes[8];
  struct processor copy = *processor;
  current = copy;
  take(current);
  processor->counts[index] += counter++ + bytes[index] + *in_segment;
  processor->flag = 1;
  __atomic_fetch_add(&counter, 1, __ATOMIC_RELAXED);
  __sync_val_compare_and_swap(&processor->self, processor, 0);
  __asm__("incl %0" : "+m"(counter));
  if (processor == 0 || processor->self != processor + 1 || !holder.pointer || generic == address) return (long)processor;
  word *chosen = index ? holder.pointer : 0;
  return *(long *)processor + (chosen - holder.pointer) + *(word *)&copy + *(word *)(long)index;
}

__attribute__((always_inline)) static inline long at(long offset) { return ((word *)0)[2] + *(word *)offset; }
struct holder inlined(void) { return (struct holder){(word *)at(8)}; }
