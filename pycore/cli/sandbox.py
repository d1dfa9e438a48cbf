"""A process as the sandbox of a `Judging`. It limits accidents; it keeps no attacker in."""

import os
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from queue import Empty, Queue
from tempfile import TemporaryDirectory
from threading import Thread

import pycore
from pycore.files import MEGABYTE
from pycore.jobs import Job
from pycore.judge.judging import MAX_EVENT_LENGTH, Judging

_MAX_ADDRESS_SPACE = 2000 * MEGABYTE
_MAX_WRITTEN_FILE = 50 * MEGABYTE
_MAX_PROCESSOR_SECONDS = 3600
# The same verdict each time, and no threads or windows from numpy and matplotlib.
_SETTINGS = {"PYTHONHASHSEED": "0", "OPENBLAS_NUM_THREADS": "1", "MPLBACKEND": "Agg"}
_START = (
    "import sys; sys.path.insert(0, sys.argv.pop()); import pycore; del sys.path[0]; "
    f"from {__name__} import _serve; _serve()"
)


def judge_job(judging: Judging, modules: Path) -> Job[None]:
    """The code can import from the folder `modules`."""
    while not judging.done:
        with _sandbox(judging.request(), modules) as lines:
            while not judging.done:
                try:
                    line = lines.get(timeout=max(0, judging.seconds_left()))
                except Empty:
                    line = None
                if line:
                    judging.receive(line)
                if not line or judging.seconds_left() <= 0:
                    judging.give_up(stuck=line != "")
                    break
                yield judging.progress


@contextmanager
def _sandbox(request: str, modules: Path) -> Iterator[Queue[str]]:
    """The lines that a new process sends, and "" when it ends."""
    paths = modules.resolve(), Path(pycore.__file__).parents[1]
    with TemporaryDirectory(prefix="spielraum-", ignore_cleanup_errors=True) as folder:
        process = subprocess.Popen(
            [sys.executable, "-BP", "-X", "utf8", "-c", _START, *paths],
            cwd=folder,
            env=os.environ | _SETTINGS,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        lines: Queue[str] = Queue()
        Thread(target=_converse, args=(process, request, lines), daemon=True).start()
        try:
            yield lines
        finally:
            if sys.platform != "win32":
                with suppress(OSError):  # also what it has started
                    os.killpg(process.pid, signal.SIGKILL)
            process.kill()
            process.wait()


def _converse(process: subprocess.Popen[bytes], request: str, lines: Queue[str]) -> None:
    assert process.stdin
    assert process.stdout
    with suppress(OSError), process.stdin:
        process.stdin.write(request.encode())
    with process.stdout:
        while line := process.stdout.readline(MAX_EVENT_LENGTH):
            lines.put(line.decode(errors="replace"))
    lines.put("")


def _serve() -> None:
    from pycore.judge.sandbox import serve

    request = sys.stdin.read()
    # Last, so that a classmate's queue.py does not hide Python's own.
    sys.path.append(sys.argv.pop())
    # The messages get a channel of their own, so that no way of printing reaches them.
    with os.fdopen(os.dup(1), "w", buffering=1) as channel:
        os.dup2(2, 1)
        _set_limits()
        serve(request, lambda event: channel.write(event + "\n"), _memory)


def _set_limits() -> None:
    if sys.platform != "win32":
        import resource

        for kind, limit in (
            (resource.RLIMIT_AS, _MAX_ADDRESS_SPACE),
            (resource.RLIMIT_FSIZE, _MAX_WRITTEN_FILE),
            (resource.RLIMIT_CPU, _MAX_PROCESSOR_SECONDS),
            (resource.RLIMIT_CORE, 0),
        ):
            with suppress(ValueError, OSError):  # It is lower already, or macOS refuses it.
                resource.setrlimit(kind, (limit, limit))


def _memory() -> int:
    if sys.platform == "win32":
        return sys.getallocatedblocks() * 50  # about the bytes of a small object
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak if sys.platform == "darwin" else peak * 1024
