"""Where users' pictures are kept between visits. They are too large for the rest of the work."""

from typing import Protocol

from pycore.jobs import Job


class PictureStore(Protocol):
    """Files by key. Its jobs run `here`, and raise OSError when storage is full or blocked."""

    def keep(self, key: str, data: bytes) -> Job[None]: ...

    def fetch(self, key: str) -> Job[bytes | None]: ...

    def keys(self) -> Job[list[str]]: ...

    def discard(self, key: str) -> Job[None]: ...
