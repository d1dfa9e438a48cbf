"""Pyodide's standard library, with the modules that the page imports compiled in advance.

Compiling them is half of a stock start. Only Pyodide's own Python can make the bytecode, so it
runs this file under Node.
"""

import contextlib
import importlib
import io
import marshal
import sys
import zipfile
from importlib.util import MAGIC_NUMBER
from pathlib import Path

# Flags 1 mean "do not compare with the source", and the eight bytes after them go unused.
_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def precompiled(modules: list[str]) -> bytes:
    """The library's zip, with bytecode in place of these modules and all that they import.

    Packages from which nothing is imported are left out, which pays for the bytecode's size.
    """
    for name in modules:
        with contextlib.suppress(ImportError):
            importlib.import_module(name)
    library = next(Path(entry) for entry in sys.path if entry.endswith(".zip"))
    loaded = {getattr(module, "__file__", None) for module in sys.modules.values()}
    result = io.BytesIO()
    with zipfile.ZipFile(library) as stock, zipfile.ZipFile(result, "w") as packed:
        for name in stock.namelist():
            package, slash, _ = name.partition("/")
            if slash and package not in sys.modules:
                continue
            data = stock.read(name)
            if (path := str(library / name)) in loaded:
                code = compile(data, path, "exec", dont_inherit=True)
                name, data = f"{name}c", _HEADER + marshal.dumps(code)
            packed.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, 9)
    return result.getvalue()
