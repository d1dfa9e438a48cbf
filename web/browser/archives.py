"""Fetches a tool's code, or a package, when it is first needed."""

import asyncio
import sys
from pathlib import Path

from js import URL, fetch
from pyodide.ffi import JsException

import pycore
import web.views
from pycore.errors import bad_input

_loads: dict[str, asyncio.Future[None]] = {}


def load_archive(name: str, site: str) -> asyncio.Future[None]:
    if name not in _loads:
        _loads[name] = asyncio.ensure_future(_load(name, site))
    return asyncio.shield(_loads[name])


def loaded_archives() -> list[str]:
    return list(_loads)


async def _load(name: str, site: str) -> None:
    try:
        reply = await fetch(URL.new(f"web/{name}.zip", site))
        data = (await reply.arrayBuffer()).to_bytes() if reply.ok else None
    except JsException:
        data = None
    if data is None:
        del _loads[name]
        raise bad_input("A part of Spielraum could not be loaded. Check the connection and reload.")
    # Python imports from the zip itself. Unpacking would also pay for modules that are never used.
    archive = Path(f"{name}.zip").resolve()
    archive.write_bytes(data)
    sys.path.append(str(archive))
    for package in (pycore, web.views):
        package.__path__.append(str(archive.joinpath(*package.__name__.split("."))))
