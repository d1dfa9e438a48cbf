"""Installs a checkout's pinned dependencies, from npm and from PyPI, where they are missing."""

import json
import os
import sys
import tomllib
from importlib.metadata import distributions
from pathlib import Path

from web.site.programs import CACHE, NODE, ROOT, require, run

NODE_MODULES = ROOT / "node_modules"
COMPATIBILITY = ROOT / "tests/compatibility"
WHEELS = CACHE / "wheels"
_VENV = ROOT / ".venv"


def install_for_page() -> None:
    install_from_npm(ROOT)
    if missing := _missing(requirements("page"), WHEELS):
        flags = ["--no-deps", "--no-compile", "--upgrade", "--target", str(WHEELS)]
        run([*_pip_install(), *flags, *missing], "Installing the page's Python packages")
    # The build imports the views, which import these.
    sys.path.append(str(WHEELS))


def install_from_npm(folder: Path) -> None:
    installed = _versions(folder / "node_modules/.package-lock.json")
    if _versions(folder / "package-lock.json") - installed:
        command = [require(NODE), "ci", "--ignore-scripts"]
        run(command, f"Installing the npm packages of {folder.name}", folder)


def install_for_development() -> Path:
    """The interpreter of a virtual environment that has all development dependencies."""
    python = _venv_python()
    packages = next(_VENV.glob("[Ll]ib/**/site-packages"))
    if missing := _missing(requirements("dev"), packages):
        run([*_pip_install(), *missing], "Installing the development tools")
    return python


def requirements(group: str) -> list[str]:
    """A dependency group of pyproject.toml. Only recent versions of pip read them."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    return [
        requirement
        for entry in project["dependency-groups"][group]
        for requirement in (
            [entry] if isinstance(entry, str) else requirements(entry["include-group"])
        )
    ]


def _versions(lock: Path) -> set[tuple[str, str]]:
    packages = json.loads(lock.read_bytes())["packages"] if lock.exists() else {}
    return {(name, package["version"]) for name, package in packages.items() if name}


def _missing(pins: list[str], folder: Path) -> list[str]:
    present = {
        f"{found.name}=={found.version}".lower().replace("_", "-")
        for found in distributions(path=[str(folder)])
    }
    return [pin for pin in pins if pin not in present]


def _venv_python() -> Path:
    scripts = _VENV / ("Scripts" if os.name == "nt" else "bin")
    if not any(scripts.glob("pip*")):
        run([sys.executable, "-m", "venv", _VENV], "Making a virtual environment")
    return scripts / "python"


def _pip_install() -> list[str | Path]:
    return [_venv_python(), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
