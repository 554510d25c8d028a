"""Downloads upstream source archives and packages through apt, leaving the system's apt set-up alone."""

import re
import sys
import tempfile
from functools import cache
from pathlib import Path

from .project import CORPUS, run

ARCHIVES = CORPUS / "archives"
KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg"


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
    with tempfile.TemporaryDirectory() as scratch:
        unpack_binaries(["gcc-12-source"], Path(scratch))
        archive = next(Path(scratch).glob("usr/src/gcc-12/gcc-12*.tar.xz"))
        _extract(archive, folder, ["--strip-components=5", "--wildcards", "*/gcc/testsuite/gcc.c-torture/execute/*"])


def unpack_linux(folder: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        unpack_binaries(["linux-source-6.1"], Path(scratch))
        _extract(Path(scratch, "usr/src/linux-source-6.1.tar.xz"), folder, ["--strip-components=1"])


def unpack_binaries(packages: list[str], folder: Path, release: str | None = None) -> None:
    """Unpacks binary packages without installing them. They may be those of another release of Debian."""
    with tempfile.TemporaryDirectory() as scratch:
        _apt(["download", *packages], Path(scratch), release)
        for package in Path(scratch).glob("*.deb"):
            run(["dpkg-deb", "--extract", package, folder])


def _extract(archive: Path, folder: Path, options: list[str]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    run(["tar", "--extract", "--no-same-owner", "--file", archive, "--directory", folder, *options])


def _apt(arguments: list[str], cwd: Path, release: str | None = None) -> None:
    run(["apt-get", *_private_setup(release), *arguments], cwd=cwd)


@cache
def _private_setup(release: str | None) -> list[str]:
    """Options that point apt at a copy of the system's sources, with source packages too or for another release."""
    folder = CORPUS / (f"apt-{release}" if release else "apt")
    sources, lists = folder / "sources", folder / "lists"
    sources.mkdir(parents=True, exist_ok=True)
    (lists / "partial").mkdir(parents=True, exist_ok=True)
    if release:
        sites = run(["apt-get", "indextargets", "--no-release-info", "--format", "$(REPO_URI)"]).decode().split()
        mirror = next((site for site in sites if site.endswith("/debian/")), None)
        if mirror is None:
            sys.exit("this needs a mirror of Debian among apt's sources")
        (sources / "release.list").write_text(f"deb [signed-by={KEYRING}] {mirror} {release} main\n")
    else:
        for path in Path("/etc/apt").rglob("*.sources"):
            (sources / path.name).write_text(re.sub(r"(?m)^Types:.*", "Types: deb deb-src", path.read_text()))
        for path in Path("/etc/apt").rglob("*.list"):
            (sources / path.name).write_text(re.sub(r"(?m)^deb (.*)", r"deb \1\ndeb-src \1", path.read_text()))
    settings = ["Dir::Etc::sourcelist=/dev/null", f"Dir::Etc::sourceparts={sources}", f"Dir::State::lists={lists}"]
    options = [f"-o{setting}" for setting in [*settings, "Dir::Cache::pkgcache=", "Dir::Cache::srcpkgcache="]]
    run(["apt-get", *options, "update"])
    return options
