"""A job's answer on its way from the worker to the page.

Unpickling tens of megabytes would hold up the page, since it copies them four times in one go. So
each large array travels ahead of the pickle, in a message of its own, and is copied once.
"""

import copyreg
import io
import pickle
from array import array
from collections.abc import Iterator
from typing import Any

from pyodide.ffi import to_js

_LARGE = 20_000


def pieces(value: object) -> Iterator[tuple[str | None, Any]]:
    """The large arrays as typecode and JavaScript bytes, then None and the pickle of the rest."""
    arrays: list[array[Any]] = []

    def set_aside(values: "array[Any]") -> Any:
        if len(values) < _LARGE:
            return values.__reduce_ex__(5)
        arrays.append(values)
        return _itself, (pickle.PickleBuffer(values),)

    pickler = pickle.Pickler(file := io.BytesIO(), 5, buffer_callback=lambda _: False)
    pickler.dispatch_table = copyreg.dispatch_table | {array: set_aside}
    pickler.dump(value)
    yield from ((values.typecode, to_js(memoryview(values).cast("B"))) for values in arrays)
    yield None, to_js(file.getbuffer())


def unpacked_array(typecode: str, data: Any) -> "array[Any]":
    values = array(typecode, [0])
    values *= data.length // values.itemsize
    data.assign_to(memoryview(values).cast("B"))
    return values


def _itself(values: object) -> object:
    return values
