"""The page's side of the sandbox. It takes nothing but text from there."""

import asyncio
from collections.abc import Callable
from typing import Any

from js import MessageChannel, document
from pyodide.ffi import create_once_callable, to_js

from pycore.errors import InputError
from pycore.language import tr
from web.browser.archives import fetch_part, loaded_archives
from web.browser.dom import js_object
from web.views.host import SandboxListener

_SECONDS_TO_START = 90
# It holds beside the page's own policy, which admits only this one inline script.
_POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:"
_FILES = (
    "runtime/pyodide/pyodide.mjs",
    "runtime/pyodide/pyodide.asm.mjs",
    "runtime/pyodide/pyodide.asm.wasm",
    "runtime/pyodide/pyodide-lock.json",
    "runtime/pyodide/python_stdlib.zip",
    "web/frame.zip",
    "web/learners.pack",
)


async def run_sandboxed(listener: SandboxListener, attempt: Callable[..., object]) -> None:
    """The worker ends with its frame, and so when this is cancelled."""
    frame, channel = document.createElement("iframe"), MessageChannel.new()
    messages = asyncio.Queue[object]()
    channel.port1.onmessage = lambda event: messages.put_nowait(event.data)
    try:
        await _open(frame, channel.port2)
        if await asyncio.wait_for(messages.get(), _SECONDS_TO_START) != "":
            raise TimeoutError
        channel.port1.postMessage(listener.request())
        while isinstance(message := await messages.get(), str):
            attempt(listener.heard, message)
        attempt(listener.ended)
    except TimeoutError:
        why = tr("Python did not start for your code, perhaps for lack of memory. Try again.")
        attempt(listener.failed, InputError(why))
    except Exception as error:
        attempt(listener.failed, error)
    finally:
        channel.port1.close()
        frame.remove()


async def _open(frame: Any, port: Any) -> None:
    addresses = ["web/sandbox.js", *_FILES, *(f"web/{name}.pack" for name in loaded_archives())]
    parts = await asyncio.gather(*(fetch_part(each, document.baseURI) for each in addresses))
    files = {each.rpartition("/")[2]: part for each, part in zip(addresses, parts, strict=True)}
    script = files.pop("sandbox.js").to_string()
    # Without `allow-same-origin` the frame has no origin, and so no storage.
    frame.setAttribute("sandbox", "allow-scripts")
    frame.id, frame.inert = "sandbox", True
    frame.srcdoc = (
        f'<!doctype html><meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
        f"<script>{script}</script>"
    )
    loaded = asyncio.Event()
    frame.onload = create_once_callable(lambda _: loaded.set())
    document.body.append(frame)
    await loaded.wait()
    frame.contentWindow.postMessage(js_object(**files), "*", to_js([port, *files.values()]))
