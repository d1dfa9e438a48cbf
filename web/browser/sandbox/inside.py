"""What runs in the sandbox's worker before the learner's code does."""

import os
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

from web.browser.archives import install


def prepare(files: Iterable[tuple[str, Any]]) -> Callable[..., object]:
    for name, data in files:
        if name.endswith(".pack"):
            install(name.removesuffix(".pack"), data.to_bytes())
    sys.path.append(str(Path.cwd()))
    os.chdir(mkdtemp())
    from pycore.judge.sandbox import serve  # It has come with the archives.

    return serve
