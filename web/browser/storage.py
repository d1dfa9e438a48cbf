"""The browser's Web Storage as a mapping that raises OSError when it is full or blocked."""

from collections.abc import Iterator, MutableMapping
from contextlib import contextmanager
from typing import Any

from js import Object, window
from pyodide.ffi import JsException


class Storage(MutableMapping[str, str]):
    def __init__(self, name: str) -> None:
        self._name = name

    @contextmanager
    def _opened(self) -> Iterator[Any]:
        try:
            yield getattr(window, self._name)
        except JsException as error:
            raise OSError(str(error)) from error

    def __getitem__(self, key: str) -> str:
        with self._opened() as storage:
            if not isinstance(value := storage.getItem(key), str):
                raise KeyError(key)
            return value

    def __setitem__(self, key: str, value: str) -> None:
        with self._opened() as storage:
            storage.setItem(key, value)

    def __delitem__(self, key: str) -> None:
        with self._opened() as storage:
            storage.removeItem(key)

    def __iter__(self) -> Iterator[str]:
        with self._opened() as storage:
            return iter(list(Object.keys(storage)))

    def __len__(self) -> int:
        return sum(1 for _ in self)
