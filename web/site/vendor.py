"""The site's files that come from npm packages: runtime, fonts, icons, and their credits."""

import json
import os
import re
import sys
from collections.abc import Iterator
from hashlib import sha256
from importlib.metadata import distributions
from pathlib import Path

from pycore.markup import h, write
from web.site.dependencies import NODE_MODULES, WHEELS
from web.site.programs import CACHE, NODE, ROOT, require, run

# Folder on the site: folder in node_modules, and the files that the page needs from it.
_COPIES = {
    "runtime/pyodide": ("pyodide", r"pyodide\.(mjs|asm\..*)|pyodide-lock\.json"),
    "runtime/pyscript": ("@pyscript/core/dist", r"(core|deprec|donkey|error|py-|zip).*\.js"),
    "runtime/morphdom": ("morphdom/dist", r"morphdom-esm\.js"),
}
_FONTS = ("@fontsource-variable/nunito", "@fontsource-variable/fraunces")
_PYSCRIPT_IMPORTS = {"base64", "encodings.cp437", "html", "inspect", "pyodide.code", "zipfile"}
_RUN_IN_PYODIDE = """require("pyodide").loadPyodide().then((python) =>
    require("fs").writeFileSync(process.argv[2], python.runPython(process.argv[1]).toJs()))"""


def runtime_files(sources: str) -> Iterator[tuple[str, bytes]]:
    yield "runtime/pyodide/python_stdlib.zip", _standard_library(sources)
    for target, (source, wanted) in _COPIES.items():
        for file in (NODE_MODULES / source).iterdir():
            if re.fullmatch(wanted, file.name):
                yield f"{target}/{file.name}", file.read_bytes()


def _standard_library(sources: str) -> bytes:
    """Pyodide's library, made quick to start for what some source code imports."""
    imported = re.findall(r"^ *(?:from|import) ([\w.]+)", sources, re.MULTILINE)
    modules = {name for name in imported if name.partition(".")[0] in sys.stdlib_module_names}
    script = ROOT / "web/site/stdlib.py"
    call = f"{script.read_text('utf-8')}\nprecompiled({sorted(modules | _PYSCRIPT_IMPORTS)})"
    stock = (NODE_MODULES / "pyodide/python_stdlib.zip").read_bytes()
    cached = CACHE / f"stdlib-{sha256(call.encode() + stock).hexdigest()[:16]}.zip"
    if not cached.exists():
        CACHE.mkdir(exist_ok=True)
        unfinished = cached.with_suffix(f".{os.getpid()}")
        node = Path(require(NODE)).with_name("node")
        run([node, "-e", _RUN_IN_PYODIDE, call, unfinished], "Compiling Python's library")
        unfinished.replace(cached)
    return cached.read_bytes()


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


def credits_text() -> bytes:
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
        texts = [file.read_text() for file in wheel.files or () if "LICEN" in file.name]
        sections.append("\n\n".join([f"{wheel.name} {wheel.version}", *texts]))
    # The mark tells browsers the encoding where the server does not.
    return f"\n\n{'=' * 80}\n\n".join(sections).encode("utf-8-sig")
