// differs from clang: it would write out every zero
// compile only
char huge[1L << 34] = "x"; // check: <{ [1 x i8] c"x", [17179869183 x i8] zeroinitializer }>
