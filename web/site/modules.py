"""Finds the Python that the browser needs, and sorts it into one archive for each tool."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from web.site.dependencies import WHEELS, requirements
from web.site.expectations import some
from web.site.programs import ROOT
from web.views.app import TOOLS

FRAME = "frame"

# Too large for a first view, so the worker fetches each when a job imports it: name and folders.
_WORKER_PACKAGES = {"chardet": ("chardet",), "openpyxl": ("openpyxl", "et_xmlfile")}
_BUILD_PACKAGES = ("babel",)
_SUFFIXES = (".py", ".json", ".txt", ".mo", ".bin")
_NOT_FOR_THE_BROWSER = re.compile(r"pycore/(cli/|__main__)|web/site/|.*/site_files\.py")


def browser_modules() -> dict[str, dict[str, bytes]]:
    """A tool's archive has its views and the packages that they import; the frame's, the rest."""
    files = dict(_sources(ROOT, "pycore")) | dict(_sources(ROOT, "web"))
    archives = {}
    for tool in sorted(TOOLS):
        archive: dict[str, bytes] = {}
        packages = {f"web/views/{tool}/", "web/views/code/"}
        while found := [n for n in files if n.startswith(tuple(packages)) and n not in archive]:
            archive |= {name: files[name] for name in found}
            packages = _imported_packages(source_code(archive))
        core = (name for name in archive if name.startswith("pycore/"))
        some(core, f"package of pycore that {tool} imports")
        for package in sorted(packages - {f"{name}/" for name in _WORKER_PACKAGES}):
            archive |= _sources(WHEELS, package)
        archives[tool] = archive
    packed = {name for archive in archives.values() for name in archive}
    _expect_wheels(packed)
    return archives | {FRAME: {name: data for name, data in files.items() if name not in packed}}


def worker_packages() -> dict[str, dict[str, bytes]]:
    return {
        name: dict(file for folder in folders for file in some(_sources(WHEELS, folder), folder))
        for name, folders in _WORKER_PACKAGES.items()
    }


def source_code(files: Mapping[str, bytes]) -> str:
    return "\n".join(data.decode() for name, data in files.items() if name.endswith(".py"))


def _expect_wheels(packed: set[str]) -> None:
    """A wheel that is neither the build's nor the worker's is there for a tool to import."""
    wheels = {pin.partition("==")[0].replace("-", "_") for pin in requirements("page")}
    for wheel in wheels.difference(_BUILD_PACKAGES, *_WORKER_PACKAGES.values()):
        some((name for name in packed if name.startswith(f"{wheel}/")), f"import of {wheel}")


def _sources(root: Path, folder: str) -> Iterator[tuple[str, bytes]]:
    for file in sorted((root / folder).rglob("*")):
        name = file.relative_to(root).as_posix()
        if file.suffix in _SUFFIXES and not _NOT_FOR_THE_BROWSER.match(name):
            yield name, file.read_bytes()


def _imported_packages(source: str) -> set[str]:
    """The folders of the core's packages, and of wheels, that some source code imports."""
    names = re.findall(r"^\s*(?:from|import) (pycore\.\w+|(?!pycore|web)\w+)", source, re.MULTILINE)
    return {f"{name.replace('.', '/')}/" for name in names}
