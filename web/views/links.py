"""Addresses, and the tokens that carry a tool's state in links and in storage.

An address is `tool/page` or `tool/page/token`. A token is `version.payload`: the tool's format
version, then its state as JSON, compressed with zlib, in URL-safe Base64.
"""

import base64
import json
import zlib

from pycore.errors import InputError
from pycore.files import MEGABYTE
from pycore.language import tr
from web.views.host import Host
from web.views.tool import State

LONGEST_LINK = 100_000
LARGEST_STATE = 16 * MEGABYTE


def pack(state: State, version: int) -> str:
    payload = zlib.compress(json.dumps(state, separators=(",", ":")).encode())
    return f"{version}.{base64.urlsafe_b64encode(payload).decode().rstrip('=')}"


def unpack(token: str) -> tuple[State, int]:
    """The state and version in a token; a ValueError if it is damaged or too large."""
    version, _, payload = token.partition(".")
    inflater = zlib.decompressobj()
    try:
        text = inflater.decompress(base64.urlsafe_b64decode(payload + "=="), LARGEST_STATE)
    except zlib.error as error:
        raise ValueError("not compressed data") from error
    if not inflater.eof or not isinstance(state := json.loads(text), dict):
        raise ValueError("cut short, too large or no object")
    return state, int(version)


async def share(host: Host, page: str, state: State, version: int) -> None:
    """Copy a link that opens `state` on a page such as "paths/map"."""
    token = pack(state, version)
    if len(token) > LONGEST_LINK:
        raise InputError(tr("This is too large for a link. Save it as a file instead."))
    await host.copy_link(f"{page}/{token}")
