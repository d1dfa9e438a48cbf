"""Addresses, and the tokens that carry a tool's state in links and in storage.

An address is `tool/page` or `tool/page/token`. A token is `version.payload`: the format's version,
then some documents' snapshots by name as JSON, compressed with zlib, in URL-safe Base64.
"""

import base64
import json
import math
import zlib
from collections.abc import Mapping

from pycore.errors import bad_input
from pycore.files import MEGABYTE, parse_json
from web.views.host import Host
from web.views.tool import State
from web.views.validate import checked, require, whole

# Raise it when a snapshot changes shape, and teach `Tool.upgraded` the old one.
VERSION = 2
MAX_LINK = 100_000
MAX_STATE_BYTES = 16 * MEGABYTE
MAX_VALUES = 200_000

_VERSIONS = range(1, 1000)


def pack(state: Mapping[str, State], version: int = VERSION) -> str:
    payload = zlib.compress(json.dumps(state, separators=(",", ":")).encode())
    return f"{version}.{base64.urlsafe_b64encode(payload).decode().rstrip('=')}"


def unpack(token: str) -> tuple[State, int]:
    """The state and version in a token; a ValueError if it is damaged or too large."""
    version, _, payload = token.partition(".")
    inflater = zlib.decompressobj()
    try:
        text = inflater.decompress(base64.urlsafe_b64decode(payload + "=="), MAX_STATE_BYTES)
    except zlib.error as error:
        raise ValueError("not compressed data") from error
    if not inflater.eof:
        raise ValueError("cut short or too large")
    state = parse_json(text.decode(), MAX_VALUES, parse_float=_finite, parse_constant=_finite)
    return checked(state, dict), whole(int(version), _VERSIONS)


def _finite(text: str) -> float:
    require(math.isfinite(float(text)))
    return float(text)


async def share(host: Host, page: str, state: Mapping[str, State]) -> None:
    """Copy a link that opens `state` on a page such as "paths/map"."""
    token = pack(state)
    if len(token) > MAX_LINK:
        raise bad_input("This is too large for a link. Save it as a file instead.")
    await host.copy_link(f"{page}/{token}")
