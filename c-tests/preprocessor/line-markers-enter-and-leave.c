// Line markers count toward the include level, and one that leaves a header need not name the includer.
# 1 "inner.h" 1
int inner_level = __INCLUDE_LEVEL__;
# 5 "" 2
int outer_level = __INCLUDE_LEVEL__;
const char *outer_name = __FILE__;
