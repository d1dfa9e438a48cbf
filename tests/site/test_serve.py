import io
import os
import re
import socket
import subprocess
import sys
from contextlib import suppress
from http.client import HTTPConnection
from urllib.parse import urlsplit
from zipfile import ZipFile

import pytest

from pycore import InputError
from pycore.cli.server import DEFAULT_PORT
from pycore.cli.site_folder import write_site


@pytest.fixture(scope="module")
def server(checkout, running):
    """`python serve.py`, while the default port is taken."""
    with socket.socket() as squatter:
        with suppress(OSError):  # taken already
            squatter.bind(("127.0.0.1", DEFAULT_PORT))
            squatter.listen()
        with running(sys.executable, checkout / "serve.py", "--no-browser") as address:
            yield urlsplit(address)


def get(server, path):
    connection = HTTPConnection(server.netloc, timeout=120)
    connection.request("GET", path)
    with connection.getresponse() as reply:
        return reply.status, reply.getheader("Content-Type"), reply.read()


def folder_named(server, name):
    return re.search(rf'"({name}-\w+)/', get(server, "/")[2].decode())[1]


def test_it_moves_on_to_a_free_port_on_loopback(server):
    assert server.hostname == "127.0.0.1"
    assert server.port != DEFAULT_PORT


def test_the_runtime_has_the_media_types_that_browsers_insist_on(server):
    pyodide = f"/{folder_named(server, 'runtime')}/pyodide"
    assert get(server, f"{pyodide}/pyodide.asm.wasm")[:2] == (200, "application/wasm")
    assert get(server, f"{pyodide}/pyodide.mjs")[:2] == (200, "text/javascript")


@pytest.mark.parametrize(
    "path", ["/.git/HEAD", "/.gitignore", "/serve.py", "/../serve.py", "/pycore/errors.py", "/web/"]
)
def test_nothing_but_the_site_is_served(server, path):
    assert get(server, path)[0] == 404


def test_an_edit_shows_on_reload_and_a_mistake_is_explained(server, checkout):
    source = checkout / "web/views/app.py"
    original = source.read_text("utf-8")
    source.write_text(original + "def (", "utf-8")
    status, _, page = get(server, "/")
    assert status == 500
    assert b"SyntaxError" in page
    source.write_text(original.replace("running in your browser", "freshly edited"), "utf-8")
    assert b"freshly edited" in get(server, "/")[2]
    archive = get(server, f"/{folder_named(server, 'web')}/frame.zip")[2]
    assert b"freshly edited" in ZipFile(io.BytesIO(archive)).read("web/views/app.py")


def test_a_port_that_was_asked_for_is_not_swapped_for_another(server, checkout):
    command = [sys.executable, checkout / "serve.py", "--no-browser", "--port", str(server.port)]
    outcome = subprocess.run(command, capture_output=True, text=True, timeout=120, check=False)
    assert outcome.returncode == 2
    assert f"port {server.port}: another program has it" in outcome.stderr


def test_a_server_that_is_told_to_end_leaves_nothing_behind(checkout, running, tmp_path):
    command = sys.executable, checkout / "serve.py", "--no-browser", "--port", "0"
    with running(*command, env=os.environ | {"TMPDIR": str(tmp_path)}):
        assert list(tmp_path.glob("spielraum-*/index.html"))
    assert not list(tmp_path.glob("spielraum-*"))


def test_the_credits_name_what_is_shipped_and_no_more(server):
    credits = get(server, "/credits.txt")[2].decode().lower()
    assert "pydyf" in credits
    assert "babel" not in credits


def test_a_new_build_replaces_the_old_one_and_nothing_else(tmp_path):
    write_site(tmp_path, {"index.html": b"1", "web-1/a/old.js": b""})
    (tmp_path / "CNAME").write_text("mine")
    write_site(tmp_path, {"index.html": b"2", "web-2/new.js": b""})
    names = {path.name for path in tmp_path.rglob("*")}
    assert names == {"index.html", "web-2", "new.js", "CNAME", "spielraum-files.txt"}


def test_a_build_does_not_go_among_other_files(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(InputError, match="holds other files"):
        write_site(tmp_path, {"index.html": b"ours"})
    assert (tmp_path / "index.html").read_text() == "mine"
