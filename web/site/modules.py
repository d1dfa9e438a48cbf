"""Finds the Python that the browser needs, and sorts it into one archive for each tool."""

import re
from collections.abc import Iterator

from web.site.dependencies import WHEELS
from web.site.programs import ROOT

FRAME = "frame"

_SUFFIXES = (".py", ".json", ".txt")
_NOT_FOR_THE_BROWSER = re.compile(r"pycore/(cli/|__main__)|web/site/|.*/site_files\.py")


def browser_modules() -> dict[str, dict[str, bytes]]:
    """A tool's archive has its views and the packages that they import; the frame's, the rest."""
    files = dict(_sources())
    archives = {}
    for tool in sorted((ROOT / "web/views").glob("*/__init__.py")):
        archive: dict[str, bytes] = {}
        packages = {f"web/views/{tool.parent.name}/"}
        while found := [name for name in files if name.startswith(tuple(packages))]:
            archive |= {name: files.pop(name) for name in found}
            packages = _imported_packages(b"\n".join(archive.values()).decode())
        archives[tool.parent.name] = archive
    return archives | {FRAME: files}


def _sources() -> Iterator[tuple[str, bytes]]:
    for root, pattern in ((ROOT, "pycore/**/*"), (ROOT, "web/**/*"), (WHEELS, "**/*.py")):
        for file in sorted(root.glob(pattern)):
            name = file.relative_to(root).as_posix()
            if file.suffix in _SUFFIXES and not _NOT_FOR_THE_BROWSER.match(name):
                yield name, file.read_bytes()


def _imported_packages(source: str) -> set[str]:
    """The folders of the core's packages, and of wheels, that some source code imports."""
    names = re.findall(r"^\s*(?:from|import) (pycore\.\w+|(?!pycore|web)\w+)", source, re.MULTILINE)
    return {f"{name.replace('.', '/')}/" for name in names}
