// All four modes, for members and elements of known, unknown and allocated objects.
typedef __SIZE_TYPE__ size_t;
void *reserve(size_t count, size_t size) __attribute__((alloc_size(1, 2)));
void show(size_t, size_t, size_t, size_t);
#define SIZES(p) \
  show(__builtin_object_size(p, 0), __builtin_object_size(p, 1), __builtin_object_size(p, 2), __builtin_object_size(p, 3))

struct entry { char key[6]; short uses; char text[4]; };
struct table { struct entry entries[3]; };
struct packet { int length; char bytes[]; } greeting = {5, "hello"};

void declared(void) {
  struct table table;
  SIZES(&table.entries[1].key[2]);
  SIZES(table.entries[2].text + 1);
  SIZES(&table.entries[0].key[9]);
  SIZES((char *)&table.entries[1] + 3);
  SIZES(table.entries - 1);
  SIZES(&greeting);
  SIZES(greeting.bytes);
  SIZES("four");
  SIZES(&declared);
}

void through_a_pointer(struct table *table, int index) {
  SIZES(&table->entries[1].uses);
  SIZES(&table->entries[1].text[1]);
  SIZES(&table->entries[2].text[1]);
  SIZES(table->entries[index].key);
}

void allocated(void) {
  struct entry *const entries = reserve(4, sizeof *entries);
  SIZES(entries + 1);
  SIZES(&entries[1].key[1]);
  SIZES(entries[2].text);
  SIZES(reserve(-1, 2));
}
