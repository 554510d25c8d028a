"""The tables of x86's builtins and intrinsics. Each is clang 19's rows, and a file of changes for each later release."""

from pathlib import Path

from .project import FIRST_RELEASE, ROOT

BUILTINS = ROOT / "src/sema/builtins/x86/builtins.txt"
INTRINSICS = ROOT / "src/ir/intrinsic/x86.txt"
REMOVED = "removed"


def rows(table: Path, release: int) -> dict[str, str]:
    """Each name with the rest of its row."""
    found: dict[str, str] = {}
    for number in range(FIRST_RELEASE, release + 1):
        found |= split(file_of(table, number).read_text().splitlines())
    return {name: rest for name, rest in found.items() if rest != REMOVED}


def revision(table: Path, release: int, wanted: list[str]) -> tuple[Path, str]:
    """The file of this release, and the text with which the table has the wanted rows."""
    earlier, later = rows(table, release - 1), split(wanted)
    changes = {name: rest for name, rest in later.items() if earlier.get(name) != rest}
    changes |= dict.fromkeys(earlier.keys() - later.keys(), REMOVED)
    return file_of(table, release), "".join(f"{name} {changes[name]}\n" for name in sorted(changes))


def file_of(table: Path, release: int) -> Path:
    return table if release == FIRST_RELEASE else table.with_stem(f"{table.stem}-{release}")


def split(lines: list[str]) -> dict[str, str]:
    return {name: rest for name, _, rest in (line.partition(" ") for line in lines)}
