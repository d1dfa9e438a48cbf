"""Packs the built site into the wheel, so that an installed Spielraum needs no npm or network."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class PackSite(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        self._scratch = TemporaryDirectory()
        site = Path(self._scratch.name, "site")
        # pip isolates a build through PYTHONPATH, which would hide pip from the set-up.
        environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        command = [sys.executable, "serve.py", "--build", str(site)]
        subprocess.run(command, cwd=self.root, env=environment, check=True)
        build_data["force_include"][shutil.make_archive(str(site), "zip", site)] = "pycore/site.zip"
