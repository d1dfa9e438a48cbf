"""A file server for a built site, on loopback only."""

import errno
import signal
import sys
import webbrowser
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import urlsplit

from pycore.errors import InputError

DEFAULT_PORT = 8000
_PORTS_TO_TRY = 20
# Not left to the system, whose table may be wrong: a wrong type stalls the page.
_MEDIA_TYPES = {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".wasm": "application/wasm",
    ".css": "text/css",
    ".svg": "image/svg+xml",
}


class LocalServer(ThreadingHTTPServer):
    # A browser opens more connections at once than the usual five, and each refusal costs a second.
    request_queue_size = 64

    def __init__(self, port: int, handler: Callable[..., SimpleHTTPRequestHandler]) -> None:
        super().__init__(("127.0.0.1", port), handler)
        self.address = f"http://127.0.0.1:{self.server_port}/"


class PlainFiles(SimpleHTTPRequestHandler):
    def handle(self) -> None:
        with suppress(ConnectionError):  # a reload drops the requests under way
            super().handle()

    def log_message(self, format: str, *arguments: object) -> None:
        """The terminal shows the address, and not every request."""


class _Handler(PlainFiles):
    extensions_map = _MEDIA_TYPES

    def __init__(self, *arguments: Any, refresh: Callable[[], str | None], directory: str) -> None:
        self._refresh = refresh
        super().__init__(*arguments, directory=directory)

    def send_head(self) -> Any:
        if urlsplit(self.path).path in ("/", "/index.html") and (fault := self._refresh()):
            return self.send_error(HTTPStatus.INTERNAL_SERVER_ERROR, "The build failed", fault)
        return super().send_head()

    def list_directory(self, path: object) -> None:
        self.send_error(HTTPStatus.NOT_FOUND)

    def send_response(self, code: int, message: str | None = None) -> None:
        super().send_response(code, message)
        # The site's folders are named after their content.
        lasting = code == HTTPStatus.OK and "/" in urlsplit(self.path).path[1:]
        self.send_header("Cache-Control", "max-age=86400" if lasting else "no-store")


def add_server_options(parser: ArgumentParser) -> None:
    parser.add_argument("--port", type=int, help=f"default: the first free from {DEFAULT_PORT}")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")


def serve(fill: Callable[[Path], str | None], options: Namespace) -> None:
    """Serve until stopped. Before each page load `fill` updates a folder, or says what failed."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt), TemporaryDirectory(prefix="spielraum-") as folder:
        refresh = partial(fill, Path(folder))
        with _listen(options.port, partial(_Handler, refresh=refresh, directory=folder)) as server:
            if fault := refresh():
                print(fault, file=sys.stderr)
            print(f"Spielraum is at {server.address} (Ctrl+C stops it)", flush=True)
            if not options.no_browser:
                webbrowser.open(server.address)
            server.serve_forever()


def _listen(port: int | None, handler: Callable[..., _Handler]) -> LocalServer:
    if port is None:
        for candidate in range(DEFAULT_PORT, DEFAULT_PORT + _PORTS_TO_TRY):
            with suppress(InputError):
                return _listen(candidate, handler)
    try:
        return LocalServer(port or 0, handler)
    except OverflowError as error:
        raise InputError(f"--port takes 0 to 65535, not {port}.") from error
    except OSError as error:
        why = "another program has it" if error.errno == errno.EADDRINUSE else error.strerror
        raise InputError(f"Cannot use port {port}: {why}. Choose another with --port.") from error
