"""Where things are, and how the scripts run other programs."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CORPUS = Path(os.environ.get("MINICC_CORPUS", ROOT / "corpus")).resolve()
CLANG = os.environ.get("MINICC_CLANG", "clang-19")
FIRST_RELEASE = 19
JOBS = os.cpu_count() or 1
PRODUCER = re.compile(rb'"[^"\n]*(?:clang|minicc) version [^"\n]*"')

Command = Sequence[str | Path]


@dataclass(frozen=True)
class Setup:
    """What a check of the corpus is run with."""

    minicc: Path
    flags: list[str]
    seeds: range
    projects: list[str]
    jobs: int
    resumes: bool


def install(*tools: str) -> None:
    if subprocess.run([ROOT / "scripts" / "install-tools", *tools], check=False).returncode != 0:
        sys.exit(1)


def clang_release() -> int:
    """The major version of the reference compiler."""
    return int(run([CLANG, "-dumpversion"]).split(b".")[0])


def minicc() -> Path:
    """The compiler under test: $MINICC, or else a fresh release build. It follows the release of $MINICC_CLANG."""
    if "MINICC_CLANG" in os.environ:
        os.environ["MINICC_CLANG_VERSION"] = str(clang_release())
    if chosen := os.environ.get("MINICC"):
        return Path(shutil.which(chosen) or chosen).absolute()
    return release_build() / "minicc"


def release_build(*targets: str) -> Path:
    """Returns the folder that cargo built into."""
    run(["cargo", "build", "--release", "--locked", *targets], cwd=ROOT)
    return ROOT / os.environ.get("CARGO_TARGET_DIR", "target") / "release"


def run(command: Command, cwd: Path | None = None, stdin: bytes = b"") -> bytes:
    """Returns the output of a command that must succeed. If it fails, the script ends with what it printed."""
    try:
        done = subprocess.run(command, cwd=cwd, input=stdin, capture_output=True, check=False)
    except FileNotFoundError:
        sys.exit(f"{command[0]} is not installed")
    if done.returncode != 0:
        sys.stderr.buffer.write(done.stdout[-4000:] + done.stderr[-4000:])
        sys.exit(f"failed with status {done.returncode}: {' '.join(map(str, command))}")
    return done.stdout


def on_one_core() -> Command:
    """The words to put before a command."""
    return ["taskset", "--cpu-list", str(min(os.sched_getaffinity(0)))]
