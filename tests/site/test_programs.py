"""Installing a missing program, on a machine whose package managers are scripts."""

import sys

import pytest

from web.site import programs
from web.site.programs import NODE, SetupError, require


@pytest.fixture
def machine(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(programs, "_CONDA_PREFIX", tmp_path / "conda")
    monkeypatch.setattr("os.geteuid", lambda: 0)
    monkeypatch.setattr(sys.stdin, "isatty", lambda: False)

    def add(manager, installs=None):
        steps = f"/bin/mkdir -p {tmp_path}/conda/bin; /bin/cp /bin/sh {tmp_path}/{installs}"
        (tmp_path / manager).write_text(f"#!/bin/sh\n{steps if installs else 'exit 1'}\n")
        (tmp_path / manager).chmod(0o755)

    return add


def test_debian_comes_first(machine, tmp_path):
    machine("apt-get", "npm")
    machine("micromamba", "conda/bin/npm")
    assert require(NODE) == str(tmp_path / "npm")


def test_conda_forge_serves_a_user_who_cannot_become_root(machine, tmp_path, monkeypatch):
    monkeypatch.setattr("os.geteuid", lambda: 1000)
    machine("apt-get", "npm")
    machine("micromamba", "conda/bin/npm")
    assert require(NODE) == str(tmp_path / "conda/bin/npm")


def test_a_failed_install_names_the_command(machine):
    machine("apt-get")
    with pytest.raises(SetupError, match="apt-get install -y nodejs npm"):
        require(NODE)


def test_a_terminal_is_asked_first(machine, tmp_path, monkeypatch):
    machine("apt-get", "npm")
    monkeypatch.setattr(sys.stdin, "isatty", lambda: True)
    monkeypatch.setattr("builtins.input", lambda question: "n")
    with pytest.raises(SetupError, match="apt-get install"):
        require(NODE)
    assert not (tmp_path / "npm").exists()


def test_without_a_package_manager_there_is_still_a_command(machine):
    with pytest.raises(SetupError, match="install node"):
        require(NODE)
