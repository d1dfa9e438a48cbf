"""What every command shares: `--json`, one-line errors, warnings and a progress bar."""

import sys
import time
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NoReturn, TypeVar

from pycore import __version__
from pycore.errors import InputError
from pycore.jobs import Job, Progress, finish
from pycore.reading import Note

T = TypeVar("T")

_BAR_WIDTH = 30
_BAR_DELAY = 0.3
_BAR_REFRESH = 0.1


@dataclass(frozen=True)
class Report:
    """What a command found: `data` for scripts, `text` for people.

    A command that reads something gives the `notes` on that, even if there are none.
    """

    data: Mapping[str, object]
    text: str
    status: int = 0
    notes: Sequence[Note] | None = None


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see {self.prog} --help)")


class Commands:
    """The tree of commands, named as they are typed: "path", "dobble check"."""

    def __init__(self) -> None:
        self.parser = _Parser(
            prog="spielraum",
            description="Shortest paths, Mastermind and Dobble.",
            allow_abbrev=False,
        )
        self.parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
        self._groups = {"": self.parser.add_subparsers(metavar="COMMAND", required=True)}

    def add_group(self, name: str, summary: str) -> None:
        parser = self._groups[""].add_parser(name, help=summary, description=summary)
        self._groups[name] = parser.add_subparsers(metavar="COMMAND", required=True)

    def add(self, name: str, run: Callable[[Namespace], Report], summary: str) -> ArgumentParser:
        """Add a command and return its parser, for its own arguments."""
        group, _, word = name.rpartition(" ")
        # An abbreviation that works today would break when a later release adds a flag.
        parser = self._groups[group].add_parser(
            word, help=summary, description=summary, allow_abbrev=False
        )
        parser.add_argument("--json", action="store_true", help="print JSON, for scripts")
        parser.set_defaults(run=run)
        return parser


def warn(message: str) -> None:
    print("spielraum: warning:", *message.splitlines(), file=sys.stderr)


def run_job(job: Job[T], label: str) -> T:
    """Finish a job, with a progress bar if it takes a while and a terminal is watching."""
    if not (sys.stderr and sys.stderr.isatty()):
        return finish(job)
    due = time.monotonic() + _BAR_DELAY

    def show(progress: Progress) -> None:
        nonlocal due
        if time.monotonic() >= due:
            due = time.monotonic() + _BAR_REFRESH
            print(f"\r{label} {_bar(progress)}", end="", file=sys.stderr, flush=True)

    try:
        return finish(job, show)
    finally:
        print("\r\x1b[K", end="", file=sys.stderr, flush=True)


def _bar(progress: Progress) -> str:
    if progress is None:
        return "..."
    return f"[{'#' * round(progress * _BAR_WIDTH):<{_BAR_WIDTH}}] {progress:4.0%}"
