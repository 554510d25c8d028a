"""Programs that grow in one way only, for checking that compile time grows linearly."""

from collections.abc import Callable

Generator = Callable[[int], str]


def repeated(before: str, line: str, after: str = "") -> Generator:
    """Each @ in the line becomes its number."""
    return lambda count: "\n".join([before, *(line.replace("@", str(index)) for index in range(count)), after, ""])


def in_function(line: str) -> Generator:
    return repeated("typedef int T;\nint f(int x) {", line, "return x; }")


def members(count: int) -> str:
    declaration = repeated("struct s {", "int m@;", "} s;")(count)
    return declaration + in_function("x += s.m@;")(count)


SHAPES: dict[str, tuple[int, Generator]] = {
    "functions": (5000, repeated("", "int f@(int x) { return x + @; }")),
    "locals": (5000, in_function("int v@ = x + @;")),
    "labels": (5000, in_function("l@: if (x++ > @) goto l@;")),
    "cases": (5000, repeated("int f(int x) { switch (x) {", "case @: return @;", "} return 0; }")),
    "local typedefs": (5000, in_function("typedef int t@; t@ v@ = x;")),
    "blocks that shadow a typedef": (5000, in_function("{ int T = @; x += T; }")),
    "members": (5000, members),
    "table elements": (50000, repeated("int table[] = {", "@,", "};")),
    "strings": (10000, repeated("const char *strings[] = {", '"string @",', "};")),
    "macros": (10000, repeated("", "#define M@(x) (x + @)\nint v@ = M@(1);")),
    "includes": (2000, repeated("", "#include <assert.h>\nint v@;")),
}
