// `__builtin_dynamic_object_size` reads the length of a flexible array from the member that `counted_by` names.
#define SIZE __builtin_dynamic_object_size
struct plain { int pad; short count; long long items[] __attribute__((counted_by(count))); };
struct anonymous { struct { int pad; unsigned count; }; struct { int more; char items[] __attribute__((counted_by(count))); }; };
struct outer { int pad; struct plain inner; };

int whole(struct plain *p) { return SIZE(p->items, 1) + SIZE(&p->items, 0) + SIZE(&p->items[0], 2); }
int rest(struct plain *p, int index) { return SIZE(&p->items[index], 0); }
int through_anonymous(struct anonymous *p) { return SIZE(p->items, 2); }
int nested(struct outer *p) { return SIZE(p->inner.items, 3); }
int with_side_effects(struct plain *p) { return SIZE(p++->items, 0); }

int main(void) {
    struct plain plain = {.count = 5};
    return !(whole(&plain) == 120 && rest(&plain, 2) == 24 && rest(&plain, 6) == 0 && rest(&plain, -1) == 0);
}
