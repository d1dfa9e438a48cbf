"""Installing a missing program, on a machine whose package managers are scripts."""

import sys
from contextlib import nullcontext

import pytest

from web.site import programs
from web.site.programs import NODE, SetupError, require


@pytest.fixture
def machine(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(programs, "_CONDA", tmp_path / "conda")
    monkeypatch.setattr("os.geteuid", lambda: 0)
    monkeypatch.setattr(sys.stdin, "isatty", lambda: False)

    def add(manager, installs=None):
        steps = f"/bin/mkdir -p {tmp_path}/conda/npm/bin; /bin/cp /bin/sh {tmp_path}/{installs}"
        (tmp_path / manager).write_text(f"#!/bin/sh\n{steps if installs else 'exit 1'}\n")
        (tmp_path / manager).chmod(0o755)

    return add


@pytest.mark.parametrize("user", [0, 1000])
def test_the_checkout_comes_before_the_system(machine, tmp_path, monkeypatch, user):
    monkeypatch.setattr("os.geteuid", lambda: user)
    machine("apt-get", "npm")
    machine("micromamba", "conda/npm/bin/npm")
    assert require(NODE) == str(tmp_path / "conda/npm/bin/npm")


def test_root_needs_no_terminal_and_gets_debian_s_package_if_conda_fails(machine, tmp_path):
    machine("apt-get", "npm")
    machine("micromamba")
    assert require(NODE) == str(tmp_path / "npm")


@pytest.mark.parametrize("answer", [None, "", "n", "y"], ids=["no terminal", "Enter", "no", "yes"])
def test_sudo_runs_only_after_a_yes(machine, tmp_path, monkeypatch, answer):
    monkeypatch.setattr("os.geteuid", lambda: 1000)
    monkeypatch.setattr(sys.stdin, "isatty", lambda: answer is not None)
    monkeypatch.setattr("builtins.input", lambda question: answer)
    machine("apt-get")
    machine("sudo", "npm")
    with nullcontext() if answer == "y" else pytest.raises(SetupError, match="sudo apt-get"):
        require(NODE)
    assert (tmp_path / "npm").exists() == (answer == "y")


def test_a_failed_install_names_the_command(machine):
    machine("apt-get")
    with pytest.raises(SetupError, match=r"apt-get install -y .*nodejs npm"):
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
