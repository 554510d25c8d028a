"""The projects of projects.toml, and the commands that configure, build and test each."""

import shlex
import tomllib
from dataclasses import dataclass
from pathlib import Path

from .project import ROOT

# Both compilers go by this name, so that nothing that a build system writes can differ by the name alone.
COMPILER = "corpus-cc"
BUILD_FOLDER = "out"
TOOLS = {
    "autoconf": ["make", "autoreconf=autoconf", "automake", "libtoolize=libtool", "pkg-config"],
    "script": ["make"],
    "cmake": ["cmake", "ninja=ninja-build"],
    "meson": ["meson", "ninja=ninja-build", "pkg-config"],
    "make": ["make"],
}


@dataclass(frozen=True)
class Recipe:
    package: str
    group: str
    system: str
    options: str = ""
    targets: str = ""
    test: bool | str = False
    folder: str = "."
    needs: str = ""

    def tools(self) -> list[str]:
        return TOOLS[self.system] + self.needs.split()

    def preparation(self, source: Path) -> list[str] | None:
        """An archive that was made from a repository has no `configure` yet."""
        if self.system == "autoconf" and not (source / self.folder / "configure").exists():
            return ["autoreconf", "--install"]
        return None

    def configuration(self) -> list[str] | None:
        """Each builds one kind of library, since the other would be made from the same files."""
        commands = {
            "autoconf": ["./configure", "--disable-static"],
            "script": [],
            "cmake": ["cmake", "-G", "Ninja", "-B", BUILD_FOLDER, "-DCMAKE_BUILD_TYPE=None"],
            "meson": ["meson", "setup", BUILD_FOLDER, "--buildtype=plain", "--wrap-mode=nodownload"],
        }
        return commands[self.system] + shlex.split(self.options) if self.system in commands else None

    def build(self, jobs: int) -> list[str]:
        """It goes on after a failure, so that the log shows every fault."""
        if self.system in ("cmake", "meson"):
            return ["ninja", "-C", BUILD_FOLDER, "-k0", f"-j{jobs}", *self.targets.split()]
        return [*self._make(), "-k", f"-j{jobs}", *self.targets.split()]

    def tests(self) -> list[str] | None:
        if isinstance(self.test, str):
            words = shlex.split(self.test)
            return self._make() + words[1:] if words[0] == "make" else words
        if not self.test:
            return None
        if self.system == "cmake":
            return ["ctest", "--test-dir", BUILD_FOLDER, "--output-on-failure", "--no-tests=error"]
        if self.system == "meson":
            return ["meson", "test", "-C", BUILD_FOLDER, "--timeout-multiplier=0"]
        return [*self._make(), "check"]

    def _make(self) -> list[str]:
        """A plain makefile often names its compiler, and only the command line overrides that."""
        return ["make", f"CC={COMPILER}", *shlex.split(self.options)] if self.system == "make" else ["make"]


def load() -> list[Recipe]:
    groups = tomllib.loads((ROOT / "scripts" / "projects.toml").read_text())
    return [Recipe(package, group, **fields) for group in groups for package, fields in groups[group].items()]
