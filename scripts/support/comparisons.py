"""The corpus checks that are runs of `minicc diff`."""

import json
import os
import subprocess
import sys
from pathlib import Path
from typing import Any

from .programs import DATABASE, PROGRAMS, TORTURE
from .project import CLANG, CORPUS, Command, Setup, install

# The most that may differ from clang across the four programs. Lower these when they can be lowered.
MOST_DIFFERING_FUNCTIONS = 0
MOST_DIFFERING_FILES = 0
LEAST_TORTURE_SHARE = 0.99

Report = dict[str, Any]


def identity(setup: Setup) -> bool:
    report = compare(setup, [program.database for program in PROGRAMS])
    for file in report["files"]:
        if file["verdict"] != "identical":
            names = [difference["function"] or "(outside functions)" for difference in file["differences"]]
            print(f"{file['file']}: {file['verdict']}", *names[:8])
    summary = report["summary"]
    print("identity:", identity_figures(summary))
    return bool(
        summary["skipped_files"] == 0
        and summary["functions"] - summary["identical_functions"] <= MOST_DIFFERING_FUNCTIONS
        and summary["files"] - summary["identical_files"] <= MOST_DIFFERING_FILES
    )


def torture(setup: Setup) -> bool:
    report = compare(setup, ["--run", TORTURE / DATABASE])
    passed_by_clang = [file for file in report["files"] if clang_passes(file)]
    failures = [file for file in passed_by_clang if not behaves_the_same(file)]
    for file in failures:
        print(f"{file['file']}: {first_line(file['errors'] or 'behaves differently')}")
    passed = len(passed_by_clang) - len(failures)
    print(f"torture: {passed}/{len(passed_by_clang)} of those that clang passes;", identity_figures(report["summary"]))
    return passed >= LEAST_TORTURE_SHARE * len(passed_by_clang) > 0


def csmith(setup: Setup) -> bool:
    """A program that does not end within a second when clang builds it is compared only as IR."""
    report = compare(setup, ["--run", *csmith_arguments(setup.seeds), "--csmith-flags=--packed-struct"])
    failures = [file for file in report["files"] if file["errors"] or (file["run"] and not file["run"]["same"])]
    for file in failures:
        print(f"{file['file']}: {first_line(file['errors'] or file['run']['verdict'])}")
    summary = report["summary"]
    print(f"csmith: {len(failures)} failures in {len(setup.seeds)} programs, {summary['runs']} run;", end=" ")
    print(identity_figures(summary))
    return not failures


def csmith_arguments(seeds: range) -> Command:
    """Has `minicc diff` generate these programs, and keep those that fail in the corpus folder."""
    install("csmith", "/usr/include/csmith/csmith.h=libcsmith-dev")
    CORPUS.mkdir(parents=True, exist_ok=True)
    return [f"--csmith={len(seeds)}", f"--seed={seeds.start}", "--save", CORPUS / "csmith-findings"]


def compare(setup: Setup, arguments: Command) -> Report:
    """The whole report, with every diff, is also left in the corpus folder."""
    report = diff(setup.minicc, ["--clang", CLANG, *arguments, *setup.flags])
    (CORPUS / "last-report.json").write_text(json.dumps(report, indent=2))
    return report


def diff(minicc: Path, arguments: Command) -> Report:
    """`__DATE__` and `__TIME__` are the same for both compilers, whenever each runs."""
    environment = os.environ | {"SOURCE_DATE_EPOCH": "1"}
    done = subprocess.run([minicc, "diff", "--json", *arguments], env=environment, stdout=subprocess.PIPE, check=False)
    if done.returncode not in (0, 1):
        sys.exit("minicc diff could not compare the programs")
    report: Report = json.loads(done.stdout)
    return report


def clang_passes(file: Report) -> bool:
    """A program that only minicc rejects was not run, and counts against it."""
    return bool(file["verdict"] == "minicc-rejects" or (file["run"] and file["run"]["clang"]["status"] == 0))


def behaves_the_same(file: Report) -> bool:
    return bool(file["run"] and file["run"]["same"])


def identity_figures(summary: Report) -> str:
    functions = f"{summary['identical_functions']}/{summary['functions']} functions"
    return f"{functions} and {summary['identical_files']}/{summary['files']} files are identical"


def first_line(text: str) -> str:
    return text.strip().partition("\n")[0]
