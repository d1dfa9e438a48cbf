"""Output that has nowhere to go."""

import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize(
    ("redirection", "status", "message"),
    [
        ("> /dev/full", 2, "spielraum: Cannot write the output: No space left on device.\n"),
        (">&-", 0, ""),
        ("| true", 0, ""),
    ],
)
def test_it_ends_without_a_traceback(redirection, status, message):
    command = ["sh", "-c", f'"$0" -m pycore dobble deck {redirection}', sys.executable]
    root = Path(__file__).parents[2]
    outcome = subprocess.run(command, cwd=root, capture_output=True, text=True, check=False)
    assert (outcome.returncode, outcome.stderr) == (status, message)


def test_a_package_that_is_not_installed_is_named(tmp_path):
    (deck := tmp_path / "deck").write_text("a b c")
    without_packages = [sys.executable, "-S", "-m", "pycore", "dobble", "check", deck]
    result = subprocess.run(without_packages, capture_output=True, text=True, check=False)
    assert result.stderr == "spielraum: chardet is missing. Run: pip install .\n"
