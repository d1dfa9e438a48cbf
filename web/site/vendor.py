"""The site's files that come from npm packages: runtime, fonts, icons, and their credits."""

import json
import re
from collections.abc import Container, Iterator
from importlib.metadata import distributions

from pycore.markup import h, write
from web.site.dependencies import NODE_MODULES, WHEELS
from web.site.programs import ROOT

# Folder on the site: folder in node_modules, and the files that the page needs from it.
_COPIES = {
    "runtime/pyodide": ("pyodide", r"pyodide\.(mjs|asm\..*)"),
    "runtime/pyscript": ("@pyscript/core/dist", r"(core|deprec|donkey|error|py-).*\.js"),
    "runtime/morphdom": ("morphdom/dist", r"morphdom-esm\.js"),
}
_FONTS = ("@fontsource-variable/nunito", "@fontsource-variable/fraunces")


def runtime_files() -> Iterator[tuple[str, bytes]]:
    for target, (source, wanted) in _COPIES.items():
        for file in sorted((NODE_MODULES / source).iterdir()):
            if re.fullmatch(wanted, file.name):
                yield f"{target}/{file.name}", _without_broadcasts(file.read_bytes())
    # Pyodide insists on its list of packages, of which the site has none.
    lock = json.loads((NODE_MODULES / "pyodide/pyodide-lock.json").read_bytes())
    yield "runtime/pyodide/pyodide-lock.json", json.dumps(lock | {"packages": {}}).encode()


def _without_broadcasts(code: bytes) -> bytes:
    """Firefox refuses a BroadcastChannel where storage is blocked, and PyScript opens one as it
    loads. It is for workers that wait for the page, which ours never does."""
    stand_in = b"/* Spielraum changed this from a BroadcastChannel. */new EventTarget("
    return code.replace(b"new BroadcastChannel(", stand_in)


def font_files() -> Iterator[tuple[str, bytes]]:
    for package in _FONTS:
        for file in (NODE_MODULES / package / "files").glob("*-wght-normal.woff2"):
            yield f"web/files/{file.name}", file.read_bytes()


def font_rules() -> list[str]:
    return [(NODE_MODULES / package / "wght.css").read_text("utf-8") for package in _FONTS]


def icon_sprite(sources: str) -> bytes:
    """The icons whose names stand in quotes in some source code."""
    icons = json.loads((NODE_MODULES / "lucide-static/icon-nodes.json").read_bytes())
    symbols = (
        h("symbol", (h(tag, **shape) for tag, shape in icons[name]), id=name, viewBox="0 0 24 24")
        for name in sorted(icons.keys() & re.findall(r'"([a-z0-9-]+)"', sources))
    )
    return write(h("svg", symbols, xmlns="http://www.w3.org/2000/svg")).encode()


def credits_text(modules: Container[str]) -> bytes:
    """The licence of Spielraum and of each package that the site has files from."""
    sections = [f"Spielraum\n\n{(ROOT / 'LICENSE').read_text('utf-8')}"]
    for name in json.loads((ROOT / "package.json").read_bytes())["dependencies"]:
        about = json.loads((NODE_MODULES / name / "package.json").read_bytes())
        texts = [file.read_text("utf-8") for file in (NODE_MODULES / name).glob("LICENSE*")]
        if (icon_set := NODE_MODULES / name / "info.json").exists():
            info = json.loads(icon_set.read_bytes())
            texts.append(f"Copyright (c) {info['author']['name']}, {info['license']['url']}")
        title = f"{name} {about['version']} ({about['license']}), {about['description']}"
        sections.append("\n\n".join([title, about.get("homepage", ""), *texts]))
    for wheel in distributions(path=[str(WHEELS)]):
        files = wheel.files or ()
        if any(file.as_posix() in modules for file in files):
            texts = [file.read_text() for file in files if "LICEN" in file.name]
            sections.append("\n\n".join([f"{wheel.name} {wheel.version}", *texts]))
    # The mark tells browsers the encoding where the server does not.
    return f"\n\n{'=' * 80}\n\n".join(sections).encode("utf-8-sig")
