import sys
from pathlib import Path

import pytest

from pycore.judge import Judging
from pycore.judge.sandbox import serve

SOLUTIONS = Path(__file__).parents[2] / "samples/solutions"


@pytest.fixture(autouse=True)
def _empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    yield
    sys.modules.pop("solution", None)


@pytest.fixture
def judge():
    """Both sides of the sandbox, in this process."""

    def run(task, source):
        judging = Judging(task, source)
        serve(judging.request(), judging.receive)
        assert judging.done
        return judging

    return run


@pytest.fixture
def sample():
    """A right solution, in which each text of a pair is replaced by the next."""

    def read(task, *changes):
        source = (SOLUTIONS / f"{task}.txt").read_text("utf-8")
        for old, new in zip(changes[::2], changes[1::2], strict=True):
            assert source.count(old) == 1, old
            source = source.replace(old, new)
        return source

    return read
