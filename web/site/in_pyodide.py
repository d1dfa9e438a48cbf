"""Compiles for the page. Only Pyodide's own Python makes its bytecode, so `bytecode` runs this."""

import ast
import contextlib
import importlib
import io
import marshal
import re
import sys
import zipfile
from collections.abc import Iterable, Iterator
from importlib.util import MAGIC_NUMBER
from pathlib import Path

# Flags 1 mean "do not compare with the source", and the eight bytes after them go unused.
_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
# What Python imports only once it needs it: for huge numbers, annotations, the codecs that
# chardet looks up, and the data files of packages.
_ON_DEMAND = re.compile(
    r"_pylong|_ast_unparse|pyodide/|encodings/(utf|latin|ascii)"
    r"|encodings/(cp1251|cp1252|cp932|cp037|euc_kr|shift_jis)\."
    r"|importlib/(readers|resources/(readers|_adapters|_itertools))"
)


def library(wanted: list[str]) -> bytes:
    """The standard library, cut down to the bytecode of these modules and all that they import."""
    _import(wanted)
    return _zip(
        _compiled(name, source) if loaded else (name, source)
        for name, source, loaded in _stock_library()
        if loaded or _ON_DEMAND.match(name)
    )


def library_source(wanted: list[str]) -> bytes:
    """The same as bare source, which is half the size and slower to import."""
    _import(wanted)
    return _zip((name, _bare(source)) for name, source, loaded in _stock_library() if loaded)


def modules(sources: dict[str, str]) -> bytes:
    return _zip(_compiled(name, _unannotated(text)) for name, text in sources.items())


def compressed(archives: dict[str, bytes]) -> bytes:
    from compression import zstd

    return _zip((name, zstd.compress(data, 19)) for name, data in archives.items())


def _unannotated(source: str) -> ast.Module:
    """Nothing reads a function's annotations, and they would make the download larger."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
    return tree


def _bare(source: bytes) -> bytes:
    """Without comments, and with empty docstrings."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        match node:
            case ast.Expr(ast.Constant(str()) as docstring):
                docstring.value = ""
    return ast.unparse(tree).encode()


def _import(names: list[str]) -> None:
    for name in names:
        with contextlib.suppress(ImportError):
            importlib.import_module(name)


def _stock_library() -> Iterator[tuple[str, bytes, bool]]:
    """Each file's name and source, and whether it has been imported."""
    archive = next(Path(entry) for entry in sys.path if entry.endswith(".zip"))
    loaded = {getattr(module, "__file__", None) for module in sys.modules.values()}
    with zipfile.ZipFile(archive) as stock:
        for name in stock.namelist():
            yield name, stock.read(name), str(archive / name) in loaded


def _compiled(name: str, source: ast.Module | bytes) -> tuple[str, bytes]:
    # Without docstrings, but for Pyodide's own, which it reads as it starts.
    level = 0 if "pyodide/" in name else 2
    code = compile(source, name, "exec", dont_inherit=True, optimize=level)
    return f"{name}c", _HEADER + marshal.dumps(code)


def _zip(files: Iterable[tuple[str, bytes]]) -> bytes:
    result = io.BytesIO()
    with zipfile.ZipFile(result, "w") as packed:
        for name, data in files:
            packed.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, 9)
    return result.getvalue()
