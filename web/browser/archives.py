"""Fetches a tool's code, or a package, when it is first needed."""

import asyncio
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from compression import zstd
from js import URL, fetch
from pyodide.ffi import JsException

import pycore
import web.views
from pycore.errors import InputError, bad_input

_loads: dict[str, asyncio.Future[None]] = {}


def load_archive(name: str, site: str) -> asyncio.Future[None]:
    if name not in _loads:
        _loads[name] = asyncio.ensure_future(_load(name, site))
    return asyncio.shield(_loads[name])


def loaded_archives() -> list[str]:
    return list(_loads)


async def fetch_part(address: str, site: str) -> Any:
    """A file of the site, as an `ArrayBuffer`."""
    with suppress(JsException):
        if (reply := await fetch(URL.new(address, site))).ok:
            return await reply.arrayBuffer()
    raise not_loaded()


def not_loaded() -> InputError:
    return bad_input("A part of Spielraum could not be loaded. Check the connection and reload.")


def install(name: str, data: bytes) -> None:
    """Python imports from the zip itself. Unpacking would also pay for modules never used."""
    archive = Path(f"{name}.zip").resolve()
    archive.write_bytes(data if data.startswith(b"PK") else zstd.decompress(data))
    sys.path.append(str(archive))
    for package in (pycore, web.views):
        package.__path__.append(str(archive.joinpath(*package.__name__.split("."))))


async def _load(name: str, site: str) -> None:
    try:
        data = await fetch_part(f"web/{name}.pack", site)
    except InputError:
        del _loads[name]
        raise
    install(name, data.to_bytes())
