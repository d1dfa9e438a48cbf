"""Writes the static site."""

import io
import re
import zipfile
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

from web.site import vendor
from web.site.dependencies import NODE_MODULES, WHEELS
from web.site.programs import ROOT, SetupError
from web.site.stills import stills

_VIEWS = ROOT / "web/views"
_NOT_FOR_THE_BROWSER = re.compile(r"pycore/(cli/|__main__)|web/site/|.*/site_files\.py")
# GitHub Pages wants this file, and it tells a built site from a folder of somebody's own.
_MARK = ".nojekyll"


def build(folder: Path) -> None:
    if folder.exists() and not (folder / _MARK).exists() and any(folder.iterdir()):
        raise SetupError(f"{folder} holds other files. Name a new or empty folder.")
    files = dict(_site_files())
    for stale in _files_of_last_build(folder) - files.keys():
        (folder / stale).unlink(missing_ok=True)
    for name, data in {_MARK: "\n".join(sorted(files)).encode(), **files}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def _files_of_last_build(folder: Path) -> set[str]:
    mark = folder / _MARK
    return set(mark.read_text("utf-8").splitlines()) if mark.exists() else set()


def _site_files() -> Iterator[tuple[str, bytes]]:
    pages = stills()
    yield "index.html", _index(pages.pop("")).encode()
    for address, markup in pages.items():
        yield f"stills/{address.replace('/', '-')}.html", markup.encode()
    for name in ("web/start.js", "web/start.py", "web/worker.py", "web/logo.svg"):
        yield name, (ROOT / name).read_bytes()
    sheets = [ROOT / "web/style.css", *sorted(_VIEWS.rglob("*.css"))]
    yield "web/style.css", "\n".join([*vendor.font_rules(), *map(_text, sheets)]).encode()
    modules = dict(_browser_modules())
    sources = b"\n".join(modules.values()).decode()
    yield "icons.svg", vendor.icon_sprite(sources)
    yield "runtime/pyodide/python_stdlib.zip", vendor.standard_library(sources)
    yield "credits.txt", vendor.credits_text()
    yield "app.zip", _zip(modules)
    yield from vendor.runtime_files()
    yield from vendor.font_files()
    for module in sorted(_VIEWS.glob("*/site_files.py")):
        tool = import_module(f"web.views.{module.parent.name}.site_files")
        yield from tool.site_files(NODE_MODULES)


def _index(still: str) -> str:
    before, _, rest = _text(ROOT / "index.html").partition("<!-- The build puts")
    return f"{before}{still}\n{rest[rest.index('</body>') :]}"


def _browser_modules() -> Iterator[tuple[str, bytes]]:
    """All that Python imports or reads in the browser."""
    for root, pattern in ((ROOT, "pycore/**/*"), (ROOT, "web/**/*"), (WHEELS, "**/*.py")):
        for file in sorted(root.glob(pattern)):
            name = file.relative_to(root).as_posix()
            if file.suffix in (".py", ".json", ".txt") and not _NOT_FOR_THE_BROWSER.match(name):
                yield name, file.read_bytes()


def _zip(files: dict[str, bytes]) -> bytes:
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as packed:
        for name, data in files.items():
            packed.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return archive.getvalue()


def _text(file: Path) -> str:
    return file.read_text("utf-8")
