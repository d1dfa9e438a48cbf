"""Bytecode for the page, without which compiling would be half of the start."""

import ast
import io
import sys
from collections.abc import Iterator, Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeAlias
from zipfile import ZipFile

from web.site.programs import CACHE, NODE, ROOT, require, run

Archives: TypeAlias = Mapping[str, Mapping[str, bytes]]

_PYSCRIPT_IMPORTS = {"base64", "encodings.cp437", "html", "inspect", "pyodide.code", "zipfile"}
# The page's standard library holds only what the page imports. The sandbox also gets these.
FOR_LEARNERS = """__future__ _strptime abc argparse array ast base64 bisect calendar cmath
collections.abc colorsys contextlib copy cProfile csv dataclasses datetime decimal
difflib doctest enum fileinput fractions functools gc getopt glob graphlib gzip hashlib heapq
inspect io itertools json logging math numbers operator os pathlib pickle platform pprint pstats
queue random re secrets shutil statistics string struct sys tempfile textwrap threading time timeit
traceback types typing unicodedata unittest uuid warnings weakref"""
_RUN_IN_PYODIDE = """const fs = require("fs"), [, script, result] = process.argv;
require("pyodide").loadPyodide().then((python) =>
    fs.writeFileSync(result, python.runPython(fs.readFileSync(script, "utf8")).toJs()))"""


def standard_library(files: Mapping[str, bytes], owner: str = "page") -> bytes:
    """Pyodide's library as a zip, with no more in it than some files need."""
    imported = {module for file in _sources(files).items() for module in _imports(*file)}
    modules = {name for name in imported if name.partition(".")[0] in sys.stdlib_module_names}
    return _in_pyodide("library", sorted(modules | _PYSCRIPT_IMPORTS), owner)


def with_library(packages: Archives, library: bytes) -> dict[str, dict[str, bytes]]:
    """The packages as bytecode, each with the standard modules that it needs beyond `library`."""
    present = set(ZipFile(io.BytesIO(library)).namelist())
    archives = compiled(packages, "packages")
    for name, files in packages.items():
        with ZipFile(io.BytesIO(standard_library(files, name))) as needed:
            absent = (file for file in needed.namelist() if file not in present)
            archives[name] |= {file: needed.read(file) for file in absent}
    return archives


def for_learners(library: bytes) -> dict[str, bytes]:
    """The standard modules that learners may need beyond `library`."""
    present = {name.removesuffix("c") for name in ZipFile(io.BytesIO(library)).namelist()}
    with ZipFile(io.BytesIO(_in_pyodide("library_source", FOR_LEARNERS.split(), "all"))) as needed:
        return {name: needed.read(name) for name in needed.namelist() if name not in present}


def compiled(archives: Archives, owner: str = "page") -> dict[str, dict[str, bytes]]:
    """The archives, with bytecode in place of their modules."""
    sources = {name: text for files in archives.values() for name, text in _sources(files).items()}
    with ZipFile(io.BytesIO(_in_pyodide("modules", sources, owner))) as packed:
        return {
            archive: dict(
                (f"{name}c", packed.read(f"{name}c")) if name in sources else (name, data)
                for name, data in files.items()
            )
            for archive, files in archives.items()
        }


def compressed(archives: Mapping[str, bytes], owner: str) -> dict[str, bytes]:
    """With Zstandard, which unpacks quickly, and which older Pythons than Pyodide's lack."""
    with ZipFile(io.BytesIO(_in_pyodide("compressed", archives, owner))) as packed:
        return {name: packed.read(name) for name in archives}


def _sources(files: Mapping[str, bytes]) -> dict[str, str]:
    return {name: data.decode() for name, data in files.items() if name.endswith(".py")}


def _imports(name: str, source: str) -> Iterator[str]:
    """The modules that some code imports, and the names from them, which may be modules too."""
    for node in ast.walk(ast.parse(source, name)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def _in_pyodide(function: str, argument: object, owner: str) -> bytes:
    """What a function of `in_pyodide` returns. Its latest answer for each owner is kept."""
    script = (ROOT / "web/site/in_pyodide.py").read_bytes() + f"{function}({argument!a})".encode()
    key = sha256(script + (ROOT / "package-lock.json").read_bytes()).hexdigest()[:16]
    kept = CACHE / f"{owner}-{function}-{key}.zip"
    with suppress(FileNotFoundError):
        return kept.read_bytes()
    CACHE.mkdir(exist_ok=True)
    # Other builds may be running, so the answer comes into place whole.
    with TemporaryDirectory(dir=CACHE) as folder:
        source, result = Path(folder, "script.py"), Path(folder, "result.zip")
        source.write_bytes(script)
        node = Path(require(NODE)).with_name("node")
        run([node, "-e", _RUN_IN_PYODIDE, source, result], f"Compiling {function}: {owner}")
        answer = result.read_bytes()
        for earlier in CACHE.glob(f"{owner}-{function}-*.zip"):
            earlier.unlink(missing_ok=True)
        result.replace(kept)
    return answer
