import json
import os
from dataclasses import dataclass
from pathlib import Path

import pytest
from hypothesis import settings

from pycore.cli import main

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def public_data():
    """The folder of public files that are tested against but may not be shipped."""
    folder = os.environ.get("SPIELRAUM_DATA")
    if not folder or not Path(folder).is_dir():
        pytest.skip("SPIELRAUM_DATA does not name the folder of public test files")
    return Path(folder)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call():
    try:
        return (yield)
    except FileNotFoundError as missing:
        if str(missing.filename).endswith("article_matrix.csv"):
            pytest.skip("article_matrix.csv was read from a picture, so it cannot be fetched")
        raise


@dataclass
class Outcome:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def refusal(self):
        """The message of a command that was refused in the proper form."""
        assert (self.status, self.out) == (2, "")
        assert len(self.err.splitlines()) == 1
        return self.err


@pytest.fixture
def spielraum(capsys):
    """Runs the command line: `spielraum("dobble", "deck", "--json").json`."""

    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return Outcome(status, *capsys.readouterr())

    return run
