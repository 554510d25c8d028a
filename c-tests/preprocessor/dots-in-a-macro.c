// Two dots that stand together in a macro stay together, as linker scripts need. Three never become an ellipsis.
// flags: -E -P
#define SECTION(name) *(.data..name)
#define TWO ..
SECTION(percpu) TWO.
