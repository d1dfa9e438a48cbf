"""The site's files that come from npm packages: runtime, fonts, and the credits."""

import json
import re
from collections.abc import Container, Iterator
from importlib.metadata import distributions
from pathlib import Path

from web.site.dependencies import NODE_MODULES, WHEELS
from web.site.expectations import replaced, some
from web.site.programs import ROOT

# Folder on the site: folder in node_modules, and the files that the page needs from it.
_COPIES = {
    "runtime/pyodide": ("pyodide", "pyodide.mjs pyodide.asm.mjs pyodide.asm.wasm"),
    "runtime/pyscript": (
        "@pyscript/core/dist",
        "core.js core-*.js deprecations-*.js donkey-*.js error-*.js py-*.js",
    ),
    "runtime/morphdom": ("morphdom/dist", "morphdom-esm.js"),
}
_FONTS = ("@fontsource-variable/nunito", "@fontsource-variable/fraunces")


def runtime_files() -> Iterator[tuple[str, bytes]]:
    for target, (package, patterns) in _COPIES.items():
        for pattern in patterns.split():
            for file in _files(package, pattern):
                data = file.read_bytes()
                yield f"{target}/{file.name}", _patched(data) if pattern == "core-*.js" else data
    # Pyodide insists on its list of packages, of which the site has none.
    lock = json.loads((NODE_MODULES / "pyodide/pyodide-lock.json").read_bytes())
    yield "runtime/pyodide/pyodide-lock.json", json.dumps(lock | {"packages": {}}).encode()


def editor_files() -> Iterator[tuple[str, bytes]]:
    """PyScript's copy of CodeMirror."""
    for pattern in ("codemirror_*.js", "index-*.js"):
        for file in _files("@pyscript/core/dist", pattern):
            yield f"runtime/pyscript/{file.name}", file.read_bytes()


def _patched(pyscript: bytes) -> bytes:
    """PyScript does not start where storage is blocked, for two reasons."""
    code = pyscript.decode()
    some(re.findall("IDBMap", code), "IDBMap in PyScript, for which interpreter.js stands in")
    # Firefox refuses this channel. It is for workers that wait for the page, which ours never does.
    stand_in = "/* Spielraum changed this from a BroadcastChannel. */new EventTarget("
    return replaced(code, "new BroadcastChannel(", stand_in, "PyScript").encode()


def _files(package: str, pattern: str) -> list[Path]:
    return some(sorted((NODE_MODULES / package).glob(pattern)), f"{pattern} in {package}")


def font_files() -> Iterator[tuple[str, bytes]]:
    for package in _FONTS:
        for file in _files(package, "files/*-wght-normal.woff2"):
            yield f"web/files/{file.name}", file.read_bytes()


def font_rules() -> list[str]:
    return [(NODE_MODULES / package / "wght.css").read_text("utf-8") for package in _FONTS]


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
    licences = _files("@pyscript/core/src/3rd-party-licenses", "codemirror_*")
    texts = list(dict.fromkeys(file.read_text("utf-8") for file in licences))
    sections.append(
        "\n\n".join(["CodeMirror 6 (MIT), the editor that comes with PyScript", *texts])
    )
    for wheel in distributions(path=[str(WHEELS)]):
        files = wheel.files or ()
        if any(file.as_posix() in modules for file in files):
            texts = [file.read_text() for file in files if "LICEN" in file.name]
            sections.append("\n\n".join([f"{wheel.name} {wheel.version}", *texts]))
    # The mark tells browsers the encoding where the server does not.
    return f"\n\n{'=' * 80}\n\n".join(sections).encode("utf-8-sig")
