"""Makes a valid call of every function and function-like macro of clang's <x86intrin.h>."""

import itertools
import re
import subprocess
from dataclasses import dataclass, replace

from .project import CLANG, run

INCLUDE = "#include <x86intrin.h>\n"
ATTRIBUTE = r"__attribute__ *\(\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)\)"

# What is tried for a macro's parameter. An argument is a constant if it starts with a digit, and otherwise a type.
CONSTANTS = ["1", "4", "8", "2", "3"]
UNKNOWN = ["1", "__m128i", "__m256i", "__m512i", "void *", "4", "2", "3", "__m64", "float"]


@dataclass(frozen=True)
class Call:
    header: str
    name: str
    arguments: tuple[str, ...]
    # The features that a function's `target` attribute names. A macro does not say what it needs.
    features: str | None = None
    has_result: bool = True

    def definition(self, attribute: str = "") -> str:
        """A function that makes the call on its own parameters, and keeps the result."""
        parameters = [f"{type} a{index}" for index, type in enumerate(self.arguments) if not type[0].isdigit()]
        call = self.expression()
        body = f"__auto_type result = {call}; keep(&result);" if self.has_result else f"{call};"
        return f"{attribute}void call{self.name}({', '.join(parameters) or 'void'}) {{ {body} }}\n"

    def expression(self) -> str:
        given = [type if type[0].isdigit() else f"a{index}" for index, type in enumerate(self.arguments)]
        return f"{self.name}({', '.join(given)})"


def all_calls() -> list[Call]:
    text = run([CLANG, "-xc", "-", "-E", "-dD"], stdin=INCLUDE.encode()).decode()
    calls = []
    macros = {}
    for path, part in re.findall(r'^# \d+ "(.*)".*\n((?:(?!# \d).*\n)*)', join_pieces(text), re.MULTILINE):
        header = path.rpartition("/")[2]
        if "intrin" in header:
            calls += function_calls(header, part)
            for name, parameters in re.findall(r"^#define (\w+)\((.*?)\)", part, re.MULTILINE):
                macros[name] = header, len(re.findall(r"\w+", parameters))
    undefined = set(re.findall(r"^#undef (\w+)", text, re.MULTILINE))
    macros = {name: macro for name, macro in macros.items() if name not in undefined}
    return calls + macro_calls(macros, {call.name: call for call in calls})


def join_pieces(text: str) -> str:
    """Drops the line markers that stay in one file, which may fall within a function."""
    return re.sub(r'^# \d+ ".*" 3\n', "", text, flags=re.MULTILINE)


def function_calls(header: str, text: str) -> list[Call]:
    calls = []
    code = re.sub(r"^#.*", "", text, flags=re.MULTILINE)
    for head in re.findall(rf"(?:{ATTRIBUTE}\s*)?\bstatic\b[^{{}};=]*\{{", code):
        target = re.search(r'target_*\("(.*?)"', head)
        found = re.search(r"([\w\s*]*?)(\w+)\s*\((.*)\)\s*\{", re.sub(ATTRIBUTE, "", head), re.DOTALL)
        assert found, head
        types = [type_of(parameter) for parameter in found[3].split(",") if parameter.strip() not in ("", "void")]
        has_result = not re.search(r"\bvoid\b(?!\s*\*)", found[1])
        calls.append(Call(header, found[2], tuple(types), target[1] if target else "sse2", has_result))
    return calls


def type_of(parameter: str) -> str:
    type = " ".join(re.sub(r"\w+\s*(\[\d*\])?\s*$", "", parameter).split())
    return f"{type} *" if "[" in parameter else type


def macro_calls(macros: dict[str, tuple[str, int]], functions: dict[str, Call]) -> list[Call]:
    """A macro's text hints at its parameters' types. Of the calls that fit them, the first that clang takes is kept."""
    probes = [f"@{name}({', '.join(f'P{index}' for index in range(count))})\n" for name, (_, count) in macros.items()]
    expanded = run([CLANG, "-xc", "-", "-E", "-P"], stdin="".join([INCLUDE, *probes]).encode()).decode()
    trials = {}
    for (name, (_, count)), expansion in zip(macros.items(), expanded.split("@")[1:], strict=True):
        trials[name] = itertools.product(*(candidates(expansion, f"P{index}", functions) for index in range(count)))

    calls = []
    for batch in [1, 4, 20, 100, 1000]:
        tried = [(name, given) for name, choices in trials.items() for given in itertools.islice(choices, batch)]
        for call in accepted([Call(macros[name][0], name, given, has_result=False) for name, given in tried]):
            if trials.pop(call.name, None):
                calls.append(call)
    assert not trials, f"no valid call was found for {', '.join(trials)}"
    with_results = {call.name: call for call in accepted([replace(call, has_result=True) for call in calls])}
    return [with_results.get(call.name, call) for call in calls]


def candidates(expansion: str, parameter: str, functions: dict[str, Call]) -> list[str]:
    if cast := re.search(rf"\(([A-Za-z_][\w *]*)\) *\(*{parameter}\b", expansion):
        return [*CONSTANTS, cast[1]] if re.search(r"\b(char|short|int|long|unsigned)$", cast[1]) else [cast[1]]
    for callee, arguments in re.findall(r"(\w+) *\(((?:[^()]|\(\w+\))*)\)", expansion):
        passed = [argument.strip("( )") for argument in arguments.split(",")]
        if callee in functions and parameter in passed:
            return [functions[callee].arguments[passed.index(parameter)]]
    return UNKNOWN


def accepted(calls: list[Call]) -> list[Call]:
    definitions = [call.definition().replace(" call", f" call{index}", 1) for index, call in enumerate(calls)]
    source = "".join([INCLUDE, "void keep(void *);\n", *definitions])
    command = [CLANG, "-xc", "-", "-fsyntax-only", "-ferror-limit=0", "-fno-caret-diagnostics"]
    messages = subprocess.run(command, input=source, capture_output=True, text=True, check=False).stderr
    faulty = {int(line) for line in re.findall(r"^<stdin>:(\d+):\d+: error", messages, re.MULTILINE)}
    return [call for line, call in enumerate(calls, start=3) if line not in faulty]
