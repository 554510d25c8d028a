"""Reads what the comments of a file in c-tests/ ask for. docs/testing.md lists the marks.

As a program, it prints that as JSON for each file that it is given. The Rust harness reads the marks that way.
"""

import json
import re
import shlex
import sys
from dataclasses import asdict, dataclass
from pathlib import Path

COMMENT = re.compile(r"(?://|/\*) (.*?)(?=\s*(?:// |\*/|$))")


@dataclass(frozen=True)
class Mark:
    line: int
    text: str


@dataclass(frozen=True)
class Case:
    flags: list[str]
    errors: list[Mark]
    clang_error_counts: list[Mark]
    warnings: list[Mark]
    checks_warnings: bool
    ir_excerpts: list[str]
    may_run: bool
    matches_clang: bool
    differs_on: list[str]
    known_failure: str | None
    differs_under_check: str | None
    has_includes: bool

    @staticmethod
    def read(path: Path) -> "Case":
        source = path.read_bytes().decode(errors="replace")
        lines = enumerate(source.split("\n"), start=1)
        comments = [Mark(number, text) for number, line in lines for text in COMMENT.findall(line)]

        def marks(label: str) -> list[Mark]:
            labelled = [comment for comment in comments if comment.text.startswith(label)]
            return [Mark(comment.line, comment.text.removeprefix(label).strip()) for comment in labelled]

        def texts(label: str) -> list[str]:
            return [mark.text for mark in marks(label)]

        flags = shlex.split(" ".join(texts("flags:")))
        return Case(
            flags=flags,
            errors=marks("error:"),
            clang_error_counts=marks("clang errors:"),
            warnings=marks("warning:"),
            checks_warnings=bool(marks("warning:") or marks("no warnings")),
            ir_excerpts=texts("check:"),
            may_run=not marks("compile only") and not names_target(flags),
            matches_clang=not marks("differs from clang:"),
            differs_on=[text.split(":")[0] for text in texts("differs from clang on ")],
            known_failure=next(iter(texts("known failure:")), None),
            differs_under_check=next(iter(texts("differs under --check:")), None),
            has_includes="#include" in source,
        )

    @property
    def has_clangs_module(self) -> bool:
        return self.matches_clang and not self.errors and "-E" not in self.flags

    @property
    def is_ordinary(self) -> bool:
        """Whether it is a valid program, for no target in particular, on which the compilers agree."""
        return self.has_clangs_module and self.known_failure is None and not names_target(self.flags)


def names_target(flags: list[str]) -> bool:
    return any(flag.startswith("--target") for flag in flags)


if __name__ == "__main__":
    json.dump([asdict(Case.read(Path(name))) for name in sys.argv[1:]], sys.stdout)
