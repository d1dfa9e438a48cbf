"""A file is replaced whole or not at all."""

import os
import re
import signal
from contextlib import contextmanager
from pathlib import Path

import pytest

from pycore import InputError
from pycore.files import write_file
from pycore.pathfinding import generate, prepare

resource = pytest.importorskip("resource")


@contextmanager
def full_disk():
    """The system refuses to let any file grow beyond a few bytes."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    handler = signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (20, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)


@pytest.fixture
def old(tmp_path):
    (file := tmp_path / "old").write_bytes(b"my work")
    return file


def test_a_failed_write_leaves_the_old_file_and_nothing_else(old):
    finder = prepare(generate("rooms", 20, 20))
    with full_disk(), pytest.raises(InputError, match=r"Cannot write .*old"):
        finder.save(old)
    assert old.read_bytes() == b"my work"
    assert list(old.parent.iterdir()) == [old]


def test_a_replaced_file_keeps_its_rights_and_the_links_to_it(old):
    old.chmod(0o600)
    (link := old.with_name("link")).symlink_to(old)
    write_file(link, b"new")
    assert (link.is_symlink(), old.read_bytes(), old.stat().st_mode & 0o777) == (
        True,
        b"new",
        0o600,
    )


def test_a_pipe_is_written_and_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    reader = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    write_file(pipe, b"data")
    assert (os.read(reader, 10), pipe.is_fifo()) == (b"data", True)
    os.close(reader)


def test_library_and_commands_have_no_other_way_to_write():
    root = Path(__file__).parents[2] / "pycore"
    writing = re.compile(r"""\.write_(bytes|text)\(|open\([^)]*["'][wax]b?["']""")
    writers = [file.name for file in root.rglob("*.py") if writing.search(file.read_text("utf-8"))]
    assert writers == ["files.py"]
