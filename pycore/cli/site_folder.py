"""Puts a built site into a folder, without harming what else may be there."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from pycore.errors import InputError
from pycore.files import write_file

# Tells a built site from somebody's own folder, and lists what the next build may remove.
_CONTENTS = "spielraum-files.txt"


def write_site(folder: Path, files: Mapping[str, bytes]) -> None:
    contents = folder / _CONTENTS
    try:
        if contents.exists():
            _remove(folder, set(contents.read_text("utf-8").splitlines()) - files.keys())
        elif any(not entry.name.startswith(".") for entry in folder.glob("*")):
            raise InputError(f"{folder} holds other files. Name a new or empty folder.")
        listing = "\n".join(sorted(files.keys() - {_CONTENTS})).encode()
        for name, data in {**files, _CONTENTS: listing}.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            write_file(folder / name, data)
    except OSError as error:
        raise InputError(f"Cannot write {error.filename}: {error.strerror}.") from error


def _remove(folder: Path, names: set[str]) -> None:
    for path in sorted(folder.rglob("*"), reverse=True):
        name = path.relative_to(folder).as_posix()
        if name in names:
            path.unlink()
        elif path.is_dir() and any(stale.startswith(f"{name}/") for stale in names):
            with suppress(OSError):  # it holds something else too
                path.rmdir()
