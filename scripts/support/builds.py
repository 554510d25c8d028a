"""The corpus checks that build whole programs, unpatched, and run them."""

import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from .programs import BZIP2, LUA, SQLITE, ZLIB, Program
from .project import CLANG, JOBS, ROOT, Setup, install, run

WORKLOADS = ROOT / "scripts" / "workloads"
MAKE = ["make", f"-j{JOBS}"]


def build_and_check(setup: Setup) -> bool:
    """The makefiles of bzip2 and zlib check what they build. Lua and SQLite must print what clang's builds print."""
    flags = shlex.join(setup.flags)
    with copy_of(BZIP2) as folder:
        run([*MAKE, f"CC={setup.minicc}", f"CFLAGS={flags} -D_FILE_OFFSET_BITS=64", "all"], cwd=folder)
        print("bzip2: its samples compress and decompress as they should", flush=True)
    with copy_of(ZLIB) as folder:
        run(["env", f"CC={setup.minicc}", f"CFLAGS=-O0 {flags}", "./configure"], cwd=folder)
        run([*MAKE, "test"], cwd=folder)
        print("zlib: its tests pass", flush=True)
    passed = True
    for name, transcript in [("lua", lua_transcript), ("sqlite", sqlite_transcript)]:
        same = transcript(setup.minicc, setup.flags) == transcript(CLANG, setup.flags)
        print(f"{name}: the workload's output {'is' if same else 'IS NOT'} that of clang's build", flush=True)
        passed &= same
    return passed


def lua_transcript(compiler: Path | str, flags: list[str]) -> bytes:
    with copy_of(LUA) as folder:
        run([*MAKE, "-C", "src", "linux", f"CC={compiler}", f"CFLAGS={shlex.join(flags + LUA.flags)}"], cwd=folder)
        return run([folder / "src" / "lua", "-"], stdin=(WORKLOADS / "workload.lua").read_bytes())


def sqlite_transcript(compiler: Path | str, flags: list[str]) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        shell = Path(folder) / "sqlite3"
        run([compiler, *flags, *SQLITE.sources(), "-o", shell, "-lm"])
        return run([shell, "-bail", Path(folder) / "test.db"], stdin=(WORKLOADS / "workload.sql").read_bytes())


def veryquick(setup: Setup) -> bool:
    """Some of the suite's tests depend on the machine, so only those that clang's build passes count."""
    install("/usr/include/tcl/tcl.h=tcl-dev")
    count, failures = veryquick_failures(setup.minicc, setup.flags)
    shared = veryquick_failures(CLANG, setup.flags)[1] & failures if failures else set()
    print(f"veryquick: {len(failures)} of {count} tests fail, {len(shared)} of them in clang's build too")
    print(*sorted(failures - shared), sep="\n", end="")
    return failures == shared


def veryquick_failures(compiler: Path | str, flags: list[str]) -> tuple[int, set[str]]:
    with copy_of(SQLITE) as folder:
        run(["./configure", f"CC={compiler}", f"CFLAGS=-O0 {shlex.join(flags)}"], cwd=folder)
        run([*MAKE, "testfixture"], cwd=folder)
        log = run_unprivileged(["./testfixture", "test/veryquick.test", "--verbose=0"], folder)
    total = re.search(r"\d+ errors out of (\d+) tests", log)
    if not total:
        sys.exit(f"{log[-2000:]}\nveryquick did not finish when built by {compiler}")
    failures = re.search(r"Failures on these tests: (.*)", log)
    return int(total[1]), set(failures[1].split() if failures else [])


def run_unprivileged(command: list[str], folder: Path) -> str:
    """SQLite's suite tests file permissions, and so asks not to be run by root."""
    user = "nobody" if os.geteuid() == 0 else None
    if user:
        run(["chown", "-R", user, folder.parent])
    output = subprocess.run(command, cwd=folder, user=user, capture_output=True, check=False)
    return (output.stdout + output.stderr).decode(errors="replace")


@contextmanager
def copy_of(program: Program) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as scratch:
        yield shutil.copytree(program.folder, Path(scratch) / program.name)
