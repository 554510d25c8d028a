"""Reads the reason that `minicc explain` gives for each instruction of the outside programs."""

from collections.abc import Iterator

from .programs import PROGRAMS
from .project import Setup, run

MOST_NAMELESS = 0.05


def check(setup: Setup) -> bool:
    count = nameless = broken = 0
    for reason in _reasons(setup):
        quotations = reason.split("`")[1::2]
        count += 1
        nameless += not quotations
        if not all(map(_is_whole, quotations)):
            broken += 1
            print(reason)
    print(f"reasons: of {count:,}, {nameless:,} name nothing and {broken:,} have a broken quotation")
    return broken == 0 and nameless < MOST_NAMELESS * count


def _reasons(setup: Setup) -> Iterator[str]:
    for program in PROGRAMS:
        for source in program.sources():
            listing = run([setup.minicc, "explain", *program.flags, *setup.flags, source], cwd=program.folder)
            for line in listing.decode(errors="replace").splitlines():
                # A reason follows its instruction, or stands indented below a long one. Lines of C are not indented so.
                _, separator, reason = line.partition(" ; ")
                if separator and line.startswith("  ") and not line.startswith("  ; "):
                    yield reason


def _is_whole(code: str) -> bool:
    """A literal may hold any bracket."""
    has_literal = '"' in code or "'" in code
    is_balanced = all(code.count(opener) == code.count(closer) for opener, closer in zip("([{", ")]}", strict=True))
    return code != "" and (has_literal or is_balanced)
