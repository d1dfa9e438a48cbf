"""Users' pictures and map files, by key. They are too large to be stored with the work."""

from contextlib import suppress
from typing import Protocol

from pycore.jobs import Job


class FileStorage(Protocol):
    """The browser's part. Its jobs run `here`, and raise OSError if it is full or blocked."""

    def keep(self, key: str, data: bytes) -> Job[None]: ...

    def fetch(self, key: str) -> Job[bytes | None]: ...

    def keys(self) -> Job[list[str]]: ...

    def discard(self, key: str) -> Job[None]: ...


class FileStore:
    """What the storage has no room for is `unsaved`, and lasts as long as the tab."""

    def __init__(self, storage: FileStorage) -> None:
        self._storage = storage
        self.unsaved: dict[str, bytes] = {}

    def keep_job(self, key: str, data: bytes) -> Job[bool]:
        """Say whether it will outlast a reload."""
        self.unsaved[key] = data
        with suppress(OSError):
            yield from self._storage.keep(key, data)
            self.unsaved.pop(key, None)
        return key not in self.unsaved

    def fetch_job(self, key: str) -> Job[bytes | None]:
        with suppress(OSError):
            return self.unsaved.get(key) or (yield from self._storage.fetch(key))
        return None

    def keys_job(self) -> Job[set[str]]:
        with suppress(OSError):
            return {*(yield from self._storage.keys()), *self.unsaved}
        return set(self.unsaved)

    def discard_job(self, key: str) -> Job[None]:
        if self.unsaved.pop(key, None) is None:
            yield from self._storage.discard(key)
