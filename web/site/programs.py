"""Finds the programs that a checkout needs, and installs those that are missing."""

import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CACHE = ROOT / ".cache"
_CONDA_PREFIX = CACHE / "conda"


class SetupError(Exception):
    """Something is missing, and the message says what to do about it."""


@dataclass(frozen=True)
class Program:
    title: str
    commands: tuple[str, ...]
    debian: tuple[str, ...]
    conda: str | None
    elsewhere: str

    def find(self) -> str | None:
        return next(filter(None, map(shutil.which, self.commands)), None)


NODE = Program(
    "Node.js with npm",
    ("npm",),
    ("nodejs", "npm"),
    "nodejs",
    "winget install OpenJS.NodeJS.LTS" if os.name == "nt" else "brew install node",
)


def require(program: Program) -> str:
    """The path of a program, which is installed first if need be."""
    conda_bin = str(_CONDA_PREFIX / "bin")
    if conda_bin not in os.environ["PATH"]:
        os.environ["PATH"] += os.pathsep + conda_bin
    if found := program.find():
        return found
    installers = _installers(program)
    for steps in installers:
        if _can_run(steps) and _agreed(program, steps):
            succeeded = all(subprocess.run(step, check=False).returncode == 0 for step in steps)
            if succeeded and (found := program.find()):
                return found
    command = _shown(installers[0]) if installers else program.elsewhere
    raise SetupError(f"{program.title} is missing. Install it, then try again:\n  {command}")


def run(command: Sequence[str | Path], purpose: str) -> None:
    print(f"{purpose}…", flush=True)
    if subprocess.run(command, cwd=ROOT, check=False).returncode:
        raise SetupError(f"{purpose} failed. The command was:\n  {shlex.join(map(str, command))}")


def _installers(program: Program) -> list[list[list[str]]]:
    """The ways to install a program on this machine, each a list of commands."""
    ways = []
    if shutil.which("apt-get"):
        apt = ["apt-get"] if os.geteuid() == 0 else ["sudo", "apt-get"]
        ways.append([[*apt, "update"], [*apt, "install", "-y", *program.debian]])
    conda = next(filter(shutil.which, ("micromamba", "mamba", "conda")), None)
    if conda and program.conda:
        channel = ["--override-channels", "-c", "conda-forge"]
        ways.append([[conda, "create", "-y", "-p", str(_CONDA_PREFIX), *channel, program.conda]])
    return ways


def _can_run(steps: list[list[str]]) -> bool:
    if steps[0][0] != "sudo":
        return True
    # Without a terminal there is nobody to type a password.
    return bool(shutil.which("sudo")) and (
        sys.stdin.isatty()
        or subprocess.run(["sudo", "-n", "true"], capture_output=True, check=False).returncode == 0
    )


def _agreed(program: Program, steps: list[list[str]]) -> bool:
    print(f"{program.title} is missing. This installs it:\n  {_shown(steps)}", flush=True)
    return not sys.stdin.isatty() or input("Run it now? [Y/n] ").strip().lower() in ("", "y", "yes")


def _shown(steps: list[list[str]]) -> str:
    return " && ".join(map(shlex.join, steps))
