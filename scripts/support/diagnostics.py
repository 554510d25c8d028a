"""The corpus check that minicc warns only where clang does."""

import json
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from .programs import DATABASE, PROGRAMS, TORTURE
from .project import CLANG, JOBS, Setup

FLAGS = ["-Wall", "-Wextra", "-Wshadow", "-Wmissing-prototypes", "-Wimplicit-fallthrough", "-Wtype-limits"]
# clang may spell the name of one file with or without "./".
WARNING = re.compile(r"^(?:\./)?(\S+?:\d+):\d+: warning: .*?(\[-W[^\]]*\])?$", re.MULTILINE)

Entry = dict[str, Any]


def warnings(setup: Setup) -> bool:
    databases = [*(program.database for program in PROGRAMS), TORTURE / DATABASE]
    entries = [entry for database in databases for entry in json.loads(database.read_text())]
    with ThreadPoolExecutor(JOBS) as pool:
        pairs = list(pool.map(lambda entry: compare(setup, entry), entries))
    extra = [warning for ours, clangs in pairs for warning in sorted(ours - clangs)]
    for warning in extra:
        print(f"{warning}: only minicc warns")
    shared, wanted = sum(len(ours & clangs) for ours, clangs in pairs), sum(len(clangs) for _, clangs in pairs)
    print(f"warnings: {shared}/{wanted} of clang's, and {len(extra)} others")
    return shared > 0 and not extra


def compare(setup: Setup, entry: Entry) -> tuple[set[str], set[str]]:
    """A file that clang rejects is left out."""
    clangs = warnings_of(CLANG, entry, setup)
    return (set(), set()) if clangs is None else (warnings_of(setup.minicc, entry, setup) or set(), clangs)


def warnings_of(compiler: str | Path, entry: Entry, setup: Setup) -> set[str] | None:
    """Each is a file, a line and a flag."""
    arguments = [word for word in entry["arguments"][1:] if word not in ("-c", "-w")]
    command = [compiler, "-fsyntax-only", "-fno-caret-diagnostics", *FLAGS, *arguments, *setup.flags]
    done = subprocess.run(command, cwd=entry["directory"], capture_output=True, encoding="latin-1", check=False)
    return None if done.returncode else {" ".join(found) for found in WARNING.findall(done.stderr)}
