"""The command line. Each module here that has an `add_commands` function adds its commands."""

import json
import os
import pkgutil
import sys
from collections.abc import Sequence
from importlib import import_module

from pycore.cli.frame import Commands, Report
from pycore.cli.notes import print_notes
from pycore.errors import InputError

__all__ = ["main"]

BAD_INPUT = 2
INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    """Run one command and return its exit status."""
    try:
        options = _all_commands().parser.parse_args(arguments)
        report: Report = options.run(options)
        data = dict(report.data)
        if report.notes is not None:
            data["notes"] = print_notes(report.notes)
        _show(json.dumps(data) if options.json else report.text)
    except InputError as error:
        print("spielraum:", *str(error).splitlines(), file=sys.stderr)
        return BAD_INPUT
    except ModuleNotFoundError as error:
        print(f"spielraum: {error.name} is missing. Run: pip install .", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    return report.status


def _all_commands() -> Commands:
    commands = Commands()
    for found in pkgutil.iter_modules(__path__, f"{__name__}."):
        if add_commands := getattr(import_module(found.name), "add_commands", None):
            add_commands(commands)
    return commands


def _show(text: str) -> None:
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    try:
        print(text.encode(encoding, "backslashreplace").decode(encoding), flush=True)
    except OSError as error:
        # Python would try again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        # A broken pipe is a reader that has seen enough, as with `| head`.
        if not isinstance(error, BrokenPipeError):
            raise InputError(f"Cannot write the output: {error.strerror}.") from error
