"""Writes the static site.

Apart from the few files at its top, all lies in two folders, `web` and `runtime`. The build
renames each after its content, and rewrites the quoted addresses that begin with its name. So
whichever `index.html` a browser has, it can only ever get the files that were built with it.
"""

import base64
import io
import json
import re
import zipfile
from collections import ChainMap
from collections.abc import Iterator
from hashlib import sha256
from importlib import import_module
from pathlib import Path
from typing import TypeAlias

from pycore.cli.site_folder import write_site
from pycore.language import LANGUAGES, SOURCE_LANGUAGE
from pycore.markup import h, write
from web.site import bytecode, vendor
from web.site.catalogues import compile_catalogues
from web.site.dependencies import NODE_MODULES
from web.site.expectations import replaced, some
from web.site.icons import icon_sprite
from web.site.modules import FRAME, browser_modules, worker_packages
from web.site.programs import ROOT
from web.site.stills import stills

Files: TypeAlias = dict[str, bytes]

_SCRIPTS = ("start.js", "start.py", "worker.py", "editor.js", "sandbox.js")
_COPIED = (*_SCRIPTS, "logo.svg", "icon.png", "app.webmanifest")
_WITH_ADDRESSES = (".html", ".js", ".py")
_VIEWS = ROOT / "web/views"


def build(folder: Path, *, precompile: bool = True) -> None:
    write_site(folder, site(precompile=precompile))


def site(*, precompile: bool = True) -> Files:
    """Without `precompile` it is built sooner and shows source in tracebacks, but starts later."""
    compile_catalogues()
    archives = browser_modules()
    modules = {name: data for archive in archives.values() for name, data in archive.items()}
    runtime = dict(vendor.runtime_files())
    runtime["runtime/pyodide/interpreter.js"] = (ROOT / "web/interpreter.js").read_bytes()
    library = runtime["runtime/pyodide/python_stdlib.zip"] = bytecode.standard_library(modules)
    own = dict(_own_files(modules, runtime))
    packages = worker_packages()
    own["credits.txt"] = vendor.credits_text(ChainMap(modules, *packages.values()))
    runtime |= vendor.editor_files()  # only now, so that index.html does not ask for them
    learners = {"learners": bytecode.for_learners(library)}
    own |= _packed(bytecode.with_library(packages, library) | learners, "packages", precompile)
    folders = {"runtime": f"runtime-{_digest(runtime)}"}
    folders["web"] = f"web-{_digest(own | modules, folders['runtime'], precompile)}"

    def addressed(files: Files) -> Files:
        return {name: _readdress(name, data, folders) for name, data in files.items()}

    archives = {name: addressed(archive) for name, archive in archives.items()}
    if precompile:
        archives = bytecode.compiled(archives)
    files = {}
    zips = {"web/frame.zip": _zip(archives.pop(FRAME), zipfile.ZIP_DEFLATED)}
    zips |= _packed(archives, "page", precompile)
    for path, data in (addressed(own) | zips | runtime).items():
        top, slash, rest = path.partition("/")
        files[folders.get(top, top) + slash + rest] = data
    return files | {"service-worker.js": _service_worker(files)}


def _index(still: str, runtime: Files) -> bytes:
    page = _text(ROOT / "index.html")
    page = page[: page.index("<!-- The build puts")] + still + page[page.index("\n</body>") :]
    # The progress bar waits for these two.
    largest = (data for name, data in runtime.items() if name.endswith((".wasm", "stdlib.zip")))
    page = replaced(page, "$BYTES", str(sum(map(len, largest))), "index.html")
    page = replaced(page, "$SANDBOX", _hash(_text(ROOT / "web/sandbox.js").encode()), "index.html")
    preloads = map(_preload, [*runtime, "web/frame.zip", "web/start.py"])
    return replaced(page, "<!-- $PRELOADS -->", "\n  ".join(preloads), "index.html").encode()


def _preload(address: str) -> str:
    """Left to themselves, the runtime's files ask for each other one after another."""
    if address.endswith("js"):
        return write(h("link", rel="modulepreload", href=address))
    how = {"as": "fetch", "crossorigin": True, "fetchpriority": "low"}
    return write(h("link", rel="preload", href=address, **how))


def _own_files(modules: Files, runtime: Files) -> Iterator[tuple[str, bytes]]:
    pages = {name: markup for code in LANGUAGES for name, markup in stills(code).items()}
    yield "index.html", _index(pages[f"{SOURCE_LANGUAGE}-"], runtime)
    for name, markup in pages.items():
        yield f"web/stills/{name}.html", markup.encode()
    for name in _COPIED:
        yield f"web/{name}", (ROOT / "web" / name).read_bytes()
    # From the general to the particular, so that a tool's rules win.
    sheets = sorted((ROOT / "web").rglob("*.css"), key=lambda sheet: (len(sheet.parts), sheet))
    yield "web/style.css", "\n".join([*vendor.font_rules(), *map(_text, sheets)]).encode()
    yield "web/icons.svg", icon_sprite(modules, "".join(pages.values()))
    yield from vendor.font_files()
    for module in some(sorted(_VIEWS.glob("*/site_files.py")), "site_files.py"):
        tool = import_module(f"web.views.{module.parent.name}.site_files")
        yield from tool.site_files(NODE_MODULES)


def _digest(files: Files, *salt: object) -> str:
    digest = sha256(repr(salt).encode())
    for name, data in sorted(files.items()):
        digest.update(name.encode() + sha256(data).digest())
    return digest.hexdigest()[:10]


def _readdress(name: str, data: bytes, folders: dict[str, str]) -> bytes:
    if not name.endswith(_WITH_ADDRESSES):
        return data
    return re.sub(r'"(web|runtime)/', lambda top: f'"{folders[top[1]]}/', data.decode()).encode()


def _packed(archives: dict[str, Files], owner: str, compress: bool) -> Files:
    """A zip compresses each module alone. Compressed as a whole, they are a third smaller."""
    zips = {f"web/{name}.pack": _zip(files, zipfile.ZIP_STORED) for name, files in archives.items()}
    return bytecode.compressed(zips, owner) if compress else zips


def _zip(files: Files, compression: int) -> bytes:
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as packed:
        for name, data in files.items():
            packed.writestr(zipfile.ZipInfo(name), data, compression)
    return archive.getvalue()


def _service_worker(files: Files) -> bytes:
    build = {
        "name": _digest(files),
        "index": _hash(files["index.html"]),
        "files": sorted(files.keys() - {"index.html"}),
    }
    return f"const BUILD = {json.dumps(build)};\n{_text(ROOT / 'web/service-worker.js')}".encode()


def _hash(data: bytes) -> str:
    return f"sha256-{base64.b64encode(sha256(data).digest()).decode()}"


def _text(file: Path) -> str:
    return file.read_text("utf-8")
