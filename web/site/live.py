"""Keeps a built site up to date with the sources while it is served."""

import subprocess
import sys
import threading
from pathlib import Path

from web.site.programs import ROOT

_BUILD = """import sys, pathlib, web.site.dependencies
web.site.dependencies.install_for_page()
import web.site.build
web.site.build.build(pathlib.Path(sys.argv[1]), precompile=False)"""


class LiveSite:
    def __init__(self) -> None:
        self._built_from: dict[Path, int] = {}
        self._lock = threading.Lock()

    def refresh(self, folder: Path) -> str | None:
        """Build again if a source has changed, and return what went wrong."""
        with self._lock:
            sources = _modification_times()
            if sources != self._built_from:
                # In a new process, because the build imports the views that were edited.
                command = [sys.executable, "-c", _BUILD, str(folder)]
                build = subprocess.run(
                    command, cwd=ROOT, capture_output=True, text=True, check=False
                )
                if build.returncode:
                    return build.stderr
                self._built_from = sources
            return None


def _modification_times() -> dict[Path, int]:
    files = [ROOT / "index.html", *(ROOT / "web").rglob("*"), *(ROOT / "pycore").rglob("*")]
    sources = (file for file in files if file.is_file() and file.suffix not in (".pyc", ".mo"))
    return {file: file.stat().st_mtime_ns for file in sources}
