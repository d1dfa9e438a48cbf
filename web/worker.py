"""The script that PyScript runs in the worker."""

from js import MessageChannel, postMessage
from pyodide.ffi import to_js

from web.browser.worker import serve

__export__ = ["connect"]


def connect(site: str) -> None:
    """Hand the page a channel of our own; PyScript listens on the worker's."""
    channel = MessageChannel.new()
    serve(channel.port1, site)
    postMessage(channel.port2, to_js([channel.port2]))
