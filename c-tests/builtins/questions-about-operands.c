// constant_p, classify_type and object_size do not evaluate their operands.
struct box { char name[10]; int count; char tail[2]; } box;
union either { int i; } either;
int effect(void);
int variable;
int constant[] = {__builtin_constant_p(1 + 2), __builtin_constant_p(variable), __builtin_constant_p("text"), __builtin_constant_p(&box)};
int chosen = __builtin_constant_p(variable) ? variable : 7;
int classes[] = {__builtin_classify_type(1), __builtin_classify_type(1.0), __builtin_classify_type(&box), __builtin_classify_type(box),
                 __builtin_classify_type(either), __builtin_classify_type((_Bool)1), __builtin_classify_type(1.0i)};
long sizes[] = {__builtin_object_size(box.name + 2, 0), __builtin_object_size(&box.name[2], 1), __builtin_object_size(&box.count, 3),
                __builtin_object_size(box.name + 10, 1)};
void *malloc(unsigned long);
long later(int n, char *text, struct box *other) {
  char local[8];
  return __builtin_constant_p(n) + __builtin_constant_p(effect()) + __builtin_constant_p(text) + __builtin_object_size(local + 1, 0) +
         __builtin_object_size(text, 0) + __builtin_object_size(text, 3) + __builtin_dynamic_object_size(text, 2) +
         __builtin_object_size(text++, 0) + __builtin_object_size(other->name, 1) + __builtin_object_size(other->tail, 1) +
         __builtin_object_size(malloc(12), 0) + __builtin_object_size("abc", 2);
}
