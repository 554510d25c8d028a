"""Puts one project through its own build system with minicc, and compares the outcome with clang's.

All that is learnt is kept in the project's folder, so that clang does nothing twice:

    source/         the upstream archive, unpacked
    tree/           a copy of it, which each compiler in turn configures, so that both see the same paths
    reference.json  what configuring with clang wrote
    clang-ir/       clang's IR for each compilation of minicc's build
    outcome.json    the result; diffs are in report.json, and what the steps printed is in clang.log and minicc.log
"""

import difflib
import json
import os
import shlex
import shutil
import signal
import subprocess
from dataclasses import asdict, dataclass, field
from pathlib import Path
from string import Template

from . import debian
from .comparisons import diff
from .project import CLANG, CORPUS, Setup, install, run
from .recipes import BUILD_FOLDER, COMPILER, Recipe

STEP_SECONDS = 3600
# Beside the headers, these hold the flags that configuring chose.
BUILD_FILES = ["Makefile", "makefile", "config.mak", f"{BUILD_FOLDER}/build.ninja"]

# Notes the folder and the arguments of each call.
RECORDING_COMPILER = """#!/bin/sh
printf '%s\\0' "$PWD" "$@" >"{calls}/$$"
exec {compiler} "$@"
"""
REMEMBERING_CLANG = """#!/bin/sh
kept="{folder}/$(printf '%s\\0' "$PWD" "$@" | sha1sum | cut -c-40)"
[ -f "$kept" ] || {{ {clang} "$@" >"$kept.$$" && mv "$kept.$$" "$kept"; }} || exit
exec cat "$kept"
"""


@dataclass
class Outcome:
    version: str
    # The first of "configure", "build" and "test" that failed.
    failed_step: str | None = None
    differing_configuration: list[str] = field(default_factory=list)
    files: int = 0
    rejected_files: int = 0
    functions: int = 0
    identical_functions: int = 0

    def builds_alike(self) -> bool:
        return not self.failed_step and not self.differing_configuration


class Trial:
    def __init__(self, recipe: Recipe, setup: Setup) -> None:
        self.recipe = recipe
        self.setup = setup
        self.flags = setup.flags or ["-O0"]
        self.home = CORPUS / "projects" / "".join(self.flags).replace("/", "_") / recipe.package
        self.source = self.home / "source"
        self.tree = self.home / "tree"
        self.calls = self.home / "calls"
        self.database = self.home / "compile_commands.json"
        self.report = self.home / "report.json"

    def last_outcome(self) -> Outcome | None:
        """A change to the project's line in the list voids what was learnt."""
        path = self.home / "outcome.json"
        kept = json.loads(path.read_text()) if path.exists() else {}
        return Outcome(**kept["outcome"]) if kept.get("recipe") == asdict(self.recipe) else None

    def run(self) -> Outcome:
        """On resuming, a project is built again only if that went wrong, and a file compared again only if it differed."""
        last = self.last_outcome()
        if self.setup.resumes and last and last.builds_alike():
            outcome = last
        else:
            outcome = self._build()
            self.report.unlink(missing_ok=True)
        if not last or last.differing_configuration or outcome.differing_configuration:
            _empty(self.home / "clang-ir")
        if outcome.failed_step != "configure":
            self._compare_ir(outcome)
        record = {"recipe": asdict(self.recipe), "outcome": asdict(outcome)}
        (self.home / "outcome.json").write_text(json.dumps(record, indent=2))
        return outcome

    def reference(self) -> dict[str, str]:
        """Unpacks the project and has clang configure it, unless that has been done."""
        install(*self.recipe.tools())
        path = self.home / "reference.json"
        kept = json.loads(path.read_text()) if path.exists() else {}
        if kept.get("command", "") != self.recipe.configuration():
            self._unpack()
            self._start("clang", CLANG)
            if not self._step("clang", self.recipe.configuration()):
                return {}
            kept = {"command": self.recipe.configuration(), "files": self._configuration()}
            path.write_text(json.dumps(kept))
        files: dict[str, str] = kept["files"]
        return files

    def _unpack(self) -> None:
        shutil.rmtree(self.home, ignore_errors=True)
        debian.unpack_source(self.recipe.package, self.source)
        if command := self.recipe.preparation(self.source):
            run(command, cwd=self.source / self.recipe.folder)

    def _build(self) -> Outcome:
        expected = self.reference()
        outcome = Outcome(debian.upstream_version(self.recipe.package))
        self._start("minicc", self.setup.minicc)
        if not self._step("minicc", self.recipe.configuration()):
            outcome.failed_step = "configure"
            return outcome
        outcome.differing_configuration = self._differences(expected, self._configuration())
        _empty(self.calls)
        if not self._step("minicc", self.recipe.build(self.setup.jobs)):
            outcome.failed_step = "build"
        elif not self._step("minicc", self.recipe.tests()):
            outcome.failed_step = "test"
        self._write_database()
        return outcome

    def _start(self, side: str, compiler: Path | str) -> None:
        shutil.rmtree(self.tree, ignore_errors=True)
        run(["cp", "-a", self.source, self.tree])
        _empty(self.calls)
        (self.home / f"{side}.log").write_text("")
        script = RECORDING_COMPILER.format(calls=self.calls, compiler=shlex.quote(str(compiler)))
        _write_script(self.home / "bin" / COMPILER, script)

    def _step(self, side: str, command: list[str] | None) -> bool:
        if command is None:
            return True
        environment = os.environ | {
            "PATH": f"{self.home / 'bin'}{os.pathsep}{os.environ['PATH']}",
            "CC": COMPILER,
            "CFLAGS": " ".join(self.flags),
        }
        command = [Template(word).safe_substitute(environment) for word in command]
        if os.geteuid() == 0:
            # Some tests expect a file's permissions to hold.
            command = ["setpriv", "--bounding-set=-dac_override,-dac_read_search", *command]
        with (self.home / f"{side}.log").open("a") as log:
            print("$", shlex.join(command), file=log, flush=True)
            return _succeeds(command, self.tree / self.recipe.folder, environment, log.fileno())

    def _configuration(self) -> dict[str, str]:
        """The headers and build files that configuring has written."""
        top = self.tree / self.recipe.folder
        texts = {}
        for path in [*self.tree.rglob("*.h"), *(top / name for name in BUILD_FILES)]:
            name = path.relative_to(self.tree)
            original = self.source / name
            if path.is_file() and not (original.is_file() and original.stat().st_mtime == path.stat().st_mtime):
                texts[str(name)] = path.read_text(errors="replace")
        return texts

    def _differences(self, expected: dict[str, str], actual: dict[str, str]) -> list[str]:
        names = sorted(name for name in expected | actual if expected.get(name) != actual.get(name))
        with (self.home / "configuration.diff").open("w") as out:
            for name in names:
                texts = [side.get(name, "").splitlines(keepends=True) for side in (expected, actual)]
                out.writelines(difflib.unified_diff(texts[0], texts[1], f"clang/{name}", f"minicc/{name}", n=0))
        return names

    def _write_database(self) -> None:
        """Each source file counts once, with the flags that it was first compiled with."""
        entries = {}
        for call in sorted(self.calls.iterdir(), key=lambda path: path.stat().st_mtime_ns, reverse=True):
            directory, *arguments = call.read_text(errors="replace").split("\0")[:-1]
            if {"-E", "-M", "-MM"} & set(arguments):
                continue
            for name in arguments:
                path = Path(directory, name)
                if name.endswith(".c") and os.path.isfile(path):
                    entry = {"directory": directory, "file": name, "arguments": ["cc", *arguments]}
                    entries[path.resolve()] = entry
        self.database.write_text(json.dumps(list(entries.values()), indent=2))

    def _compare_ir(self, outcome: Outcome) -> None:
        earlier = json.loads(self.report.read_text())["files"] if self.report.exists() else []
        files = [file for file in earlier if not file["errors"] and file["identical_functions"] == file["functions"]]
        settled = {file["file"] for file in files}
        entries = json.loads(self.database.read_text())
        if pending := [entry for entry in entries if os.path.join(entry["directory"], entry["file"]) not in settled]:
            clang = self.home / "bin" / "remembering-clang"
            _write_script(clang, REMEMBERING_CLANG.format(folder=self.home / "clang-ir", clang=CLANG))
            database = self.home / "pending.json"
            database.write_text(json.dumps(pending))
            files += diff(self.setup.minicc, ["--clang", clang, database])["files"]
            self.report.write_text(json.dumps({"files": files}))
        outcome.files = len(files)
        outcome.rejected_files = sum(file["verdict"] in ("minicc-rejects", "clang-rejects") for file in files)
        outcome.functions = sum(file["functions"] for file in files)
        outcome.identical_functions = sum(file["identical_functions"] for file in files)


def _succeeds(command: list[str], folder: Path, environment: dict[str, str], log: int) -> bool:
    """A step that hangs is ended with all that it started."""
    with subprocess.Popen(
        ["env", "--default-signal", *command],
        cwd=folder,
        env=environment,
        stdin=subprocess.DEVNULL,
        stdout=log,
        stderr=log,
        process_group=0,
    ) as process:
        try:
            return process.wait(STEP_SECONDS) == 0
        except subprocess.TimeoutExpired:
            return False
        finally:
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGKILL)


def _write_script(path: Path, text: str) -> None:
    path.parent.mkdir(exist_ok=True)
    path.write_text(text)
    path.chmod(0o755)


def _empty(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
