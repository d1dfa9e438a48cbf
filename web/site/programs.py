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
_CONDA = CACHE / "conda"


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
    conda_bin = str(_conda_prefix(program) / "bin")
    if program.conda and conda_bin not in os.environ["PATH"]:
        os.environ["PATH"] += os.pathsep + conda_bin
    if found := program.find():
        return found
    installers = _installers(program)
    for steps in installers:
        if _agreed(program, steps):
            succeeded = all(subprocess.run(step, check=False).returncode == 0 for step in steps)
            if succeeded and (found := program.find()):
                return found
    command = _shown(installers[-1]) if installers else program.elsewhere
    raise SetupError(f"{program.title} is missing. Install it, then try again:\n  {command}")


def run(command: Sequence[str | Path], purpose: str, folder: Path = ROOT) -> None:
    print(f"{purpose}…", flush=True)
    if subprocess.run(command, cwd=folder, check=False).returncode:
        raise SetupError(f"{purpose} failed. The command was:\n  {shlex.join(map(str, command))}")


def _conda_prefix(program: Program) -> Path:
    """One for each program, because creating an environment empties its folder."""
    return _CONDA / program.commands[0]


def _installers(program: Program) -> list[list[list[str]]]:
    """The ways to install a program, each a list of commands: into the checkout, or the system."""
    ways = []
    conda = next(filter(shutil.which, ("micromamba", "mamba", "conda")), None)
    if conda and program.conda:
        place = ["-p", str(_conda_prefix(program)), "--override-channels", "-c", "conda-forge"]
        ways.append([[conda, "create", "-y", *place, program.conda]])
    if shutil.which("apt-get"):
        apt = ["apt-get"] if os.geteuid() == 0 else ["sudo", "apt-get"]
        install = ["install", "-y", "--no-install-recommends", *program.debian]
        ways.append([[*apt, "update"], [*apt, *install]])
    return ways


def _agreed(program: Program, steps: list[list[str]]) -> bool:
    """`sudo` needs a typed yes. All else also runs on Enter, or where nobody can be asked."""
    sudo = steps[0][0] == "sudo"
    if sudo and not (shutil.which("sudo") and sys.stdin.isatty()):
        return False
    print(f"{program.title} is missing. This installs it:\n  {_shown(steps)}", flush=True)
    if not sys.stdin.isatty():
        return True
    answer = input(f"Run it now? {'[y/N]' if sudo else '[Y/n]'} ").strip().lower()
    return answer in ("y", "yes") if answer else not sudo


def _shown(steps: list[list[str]]) -> str:
    return " && ".join(map(shlex.join, steps))
