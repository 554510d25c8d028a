"""Downloads upstream source archives through apt, leaving the system's apt set-up alone."""

import re
import tempfile
from functools import cache
from pathlib import Path

from .project import CORPUS, run

ARCHIVES = CORPUS / "archives"


def download_sources(packages: list[str]) -> None:
    """apt takes seconds to start, so it is best asked for many at once."""
    ARCHIVES.mkdir(parents=True, exist_ok=True)
    if missing := [package for package in packages if not _upstream_archives(package)]:
        _apt(["source", "--download-only", "--tar-only", "--only-source", *missing], ARCHIVES)


def unpack_source(package: str, folder: Path) -> None:
    """Unpacks a source package's upstream archive, with none of Debian's patches."""
    download_sources([package])
    _extract(_upstream_archives(package)[0], folder, ["--strip-components=1"])


def upstream_version(package: str) -> str:
    return _upstream_archives(package)[0].name.removeprefix(f"{package}_").partition(".orig.")[0]


def _upstream_archives(package: str) -> list[Path]:
    return [path for path in ARCHIVES.glob(f"{package}_*.orig.tar.*") if path.suffix != ".asc"]


def unpack_torture_tests(folder: Path) -> None:
    """Unpacks the top level of GCC's gcc.c-torture/execute."""
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        _apt(["download", "gcc-12-source"], scratch)
        run(["dpkg-deb", "--extract", next(scratch.glob("*.deb")), scratch])
        archive = next(scratch.glob("usr/src/gcc-12/gcc-12*.tar.xz"))
        _extract(archive, folder, ["--strip-components=5", "--wildcards", "*/gcc/testsuite/gcc.c-torture/execute/*"])


def _extract(archive: Path, folder: Path, options: list[str]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    run(["tar", "--extract", "--no-same-owner", "--file", archive, "--directory", folder, *options])


def _apt(arguments: list[str], cwd: Path) -> None:
    run(["apt-get", *_private_setup(), *arguments], cwd=cwd)


@cache
def _private_setup() -> list[str]:
    """Options that point apt at a copy of the system's sources in which source packages are enabled too."""
    sources, lists = CORPUS / "apt" / "sources", CORPUS / "apt" / "lists"
    sources.mkdir(parents=True, exist_ok=True)
    (lists / "partial").mkdir(parents=True, exist_ok=True)
    for path in Path("/etc/apt").rglob("*.sources"):
        (sources / path.name).write_text(re.sub(r"(?m)^Types:.*", "Types: deb deb-src", path.read_text()))
    for path in Path("/etc/apt").rglob("*.list"):
        (sources / path.name).write_text(re.sub(r"(?m)^deb (.*)", r"deb \1\ndeb-src \1", path.read_text()))
    settings = ["Dir::Etc::sourcelist=/dev/null", f"Dir::Etc::sourceparts={sources}", f"Dir::State::lists={lists}"]
    options = [f"-o{setting}" for setting in [*settings, "Dir::Cache::pkgcache=", "Dir::Cache::srcpkgcache="]]
    run(["apt-get", *options, "update"])
    return options
