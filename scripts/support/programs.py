"""The outside programs: where each comes from and how its files are compiled."""

import json
import shutil
from dataclasses import dataclass, field
from pathlib import Path

from . import debian
from .project import CORPUS, install, run

TORTURE = CORPUS / "torture"
TORTURE_FLAGS = ["-std=gnu89", "-w"]
DATABASE = "compile_commands.json"


@dataclass(frozen=True)
class Program:
    name: str
    package: str
    patterns: list[str]
    flags: list[str]
    preparation: list[list[str]] = field(default_factory=list)

    @property
    def folder(self) -> Path:
        return CORPUS / self.name

    @property
    def database(self) -> Path:
        return self.folder / DATABASE

    def sources(self) -> list[Path]:
        return [path for pattern in self.patterns for path in sorted(self.folder.glob(pattern))]

    def fetch(self) -> None:
        if self.database.exists():
            return
        print(f"fetching {self.name}", flush=True)
        install("make", "gcc", "tclsh=tcl", "xz=xz-utils")
        shutil.rmtree(self.folder, ignore_errors=True)
        debian.unpack_source(self.package, self.folder)
        for command in self.preparation:
            run(command, cwd=self.folder)
        _write_database(self.folder, self.sources(), self.flags)


BZIP2 = Program(
    name="bzip2",
    package="bzip2",
    patterns=["b*.c", "*compress.c", "*table.c", "huffman.c"],
    flags=["-D_FILE_OFFSET_BITS=64"],
)
ZLIB = Program(
    name="zlib",
    package="zlib",
    patterns=["*.c", "test/*.c"],
    flags=["-I.", "-D_LARGEFILE64_SOURCE=1", "-DHAVE_HIDDEN", "-DHAVE_UNISTD_H"],
)
LUA = Program(name="lua", package="lua5.4", patterns=["src/*.c"], flags=["-DLUA_COMPAT_5_3", "-DLUA_USE_LINUX"])
SQLITE = Program(
    name="sqlite",
    package="sqlite3",
    patterns=["sqlite3.c", "shell.c"],
    flags=[],
    preparation=[["./configure"], ["make", "sqlite3.c", "shell.c"]],
)
PROGRAMS = [BZIP2, ZLIB, LUA, SQLITE]


def fetch_torture_tests() -> None:
    if not (TORTURE / DATABASE).exists():
        print("fetching GCC's torture tests", flush=True)
        debian.unpack_torture_tests(TORTURE)
        _write_database(TORTURE, sorted(TORTURE.glob("*.c")), TORTURE_FLAGS)


def _write_database(folder: Path, sources: list[Path], flags: list[str]) -> None:
    """The database is written last, so that its presence marks a finished download."""
    names = [str(source.relative_to(folder)) for source in sources]
    entries = [{"directory": str(folder), "file": name, "arguments": ["cc", *flags, "-c", name]} for name in names]
    (folder / DATABASE).write_text(json.dumps(entries, indent=2) + "\n")
