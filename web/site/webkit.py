"""Drives WebKitGTK, which has Safari's engine, through the W3C WebDriver protocol."""

import json
import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

from web.site.programs import Program, require

AVAILABLE = sys.platform == "linux"

_DRIVER = Program(
    "WebKit's driver",
    ("WebKitWebDriver",),
    ("webkit2gtk-driver", "libgl1-mesa-dri"),
    None,
    "dnf install webkitgtk6.0",
)
_SCREEN = Program("Xvfb", ("Xvfb",), ("xvfb",), None, "dnf install xorg-x11-server-Xvfb")
_MAX_SECONDS = 120
_KEYS = {"Enter": "\ue007", "ArrowUp": "\ue013", "ArrowRight": "\ue014"}


def programs() -> tuple[str, str]:
    return require(_DRIVER), require(_SCREEN)


class Window:
    """A browser with empty storage. Elements are named by XPath."""

    def __init__(self, port: int, capabilities: dict[str, Any]) -> None:
        self._port, self._path = port, "/session"
        session = self.ask("", {"capabilities": {"alwaysMatch": capabilities}})
        self._path += f"/{session['sessionId']}"
        self.ask("/window/rect", {"width": 1280, "height": 900})

    def ask(self, path: str, body: object = None, method: str = "POST") -> Any:
        with closing(HTTPConnection("127.0.0.1", self._port, timeout=_MAX_SECONDS)) as driver:
            text = None if body is None else json.dumps(body)
            driver.request(method, self._path + path, text, {"Content-Type": "application/json"})
            reply = driver.getresponse()
            value = json.load(reply)["value"]
        if reply.status != 200:
            raise RuntimeError(f"{path}: {value}")
        return value

    def goto(self, address: str) -> None:
        self.ask("/url", {"url": address})

    def reload(self) -> None:
        self.ask("/refresh", {})

    def evaluate(self, function: str, argument: object = None) -> Any:
        script = f"return ({function})(...arguments)"
        return self.ask("/execute/sync", {"script": script, "args": [argument]})

    def click(self, x: float, y: float) -> None:
        buttons = ({"type": step, "button": 0} for step in ("pointerDown", "pointerUp"))
        self._act("pointer", [{"type": "pointerMove", "x": round(x), "y": round(y)}, *buttons])

    def press(self, key: str) -> None:
        value = _KEYS.get(key, key)
        self._act("key", [{"type": step, "value": value} for step in ("keyDown", "keyUp")])

    def choose_files(self, chooser: str, files: Sequence[Path]) -> None:
        [element] = self.ask("/element", {"using": "xpath", "value": chooser}).values()
        self.ask(f"/element/{element}/value", {"text": "\n".join(map(str, files))})

    def _act(self, device: str, actions: list[dict[str, Any]]) -> None:
        self.ask("/actions", {"actions": [{"type": device, "id": device, "actions": actions}]})


@contextmanager
def webkit() -> Iterator[Window]:
    driver, screen = programs()
    with ExitStack() as stack:
        # It has no headless mode. Xvfb prints the number of a free display.
        xvfb = stack.enter_context(
            _running([screen, "-displayfd", "1", "-screen", "0", "1400x1000x24"])
        )
        assert xvfb.stdout
        settings = {k: v for k, v in os.environ.items() if not k.lower().endswith("_proxy")}
        settings |= {"DISPLAY": f":{int(xvfb.stdout.readline())}", "GDK_BACKEND": "x11"}
        settings["DBUS_SESSION_BUS_ADDRESS"] = "disabled:"  # It needs no desktop.
        settings["JSC_useOMGJIT"] = "0"  # A visit is over before optimising Python would pay.
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        stack.enter_context(_running([driver, "--host=127.0.0.1", f"--port={port}"], settings))
        _wait_for(port)
        window = Window(port, {})
        stack.callback(window.ask, "", method="DELETE")
        yield window


@contextmanager
def _running(
    command: list[str], settings: dict[str, str] | None = None
) -> Iterator["subprocess.Popen[bytes]"]:
    with subprocess.Popen(command, env=settings, stdout=subprocess.PIPE) as process:
        try:
            yield process
        finally:
            process.terminate()


def _wait_for(port: int) -> None:
    for _ in range(10 * _MAX_SECONDS):
        with suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", port)):
            return
        time.sleep(0.1)
    raise TimeoutError("WebKit's driver did not start")
