import re
import shutil
import signal
import subprocess
from contextlib import contextmanager

import pytest

from web.site.dependencies import install_for_page
from web.site.programs import CACHE, ROOT


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """A copy of the sources that a test may edit. It shares what is installed."""
    install_for_page()
    CACHE.mkdir(exist_ok=True)
    folder = tmp_path_factory.mktemp("checkout") / "spielraum"
    shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(".*", "node_modules", "site.zip"))
    for shared in ("node_modules", ".cache", ".venv"):
        (folder / shared).symlink_to(ROOT / shared)
    shutil.copy(ROOT / ".gitignore", folder)
    return folder


@pytest.fixture(scope="session")
def running():
    """Starts a server by its command, and gives the address that it prints."""

    @contextmanager
    def start(*command, **options):
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as server:
            try:
                yield next(m[0] for line in server.stdout if (m := re.search(r"http://\S+", line)))
            finally:
                server.send_signal(signal.SIGTERM)

    return start
