"""The wheel, installed outside the checkout, with neither npm nor a network."""

import json
import subprocess
import sys
from urllib.request import urlopen
from zipfile import ZipFile

from web.site.dependencies import WHEELS


def test_the_wheel_works_on_its_own(checkout, tmp_path, running):
    def run(*command, **options):
        return subprocess.run(command, stdout=subprocess.PIPE, check=True, **options).stdout

    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=checkout)
    [wheel] = tmp_path.glob("*.whl")
    names = ZipFile(wheel).namelist()
    assert {name.split("/")[0] for name in names if "dist-info" not in name} == {"pycore"}
    assert "pycore/py.typed" in names

    run(sys.executable, "-m", "venv", "--without-pip", tmp_path / "env")
    python = tmp_path / "env/bin/python"
    offline = "--no-index", "--no-deps"
    run(sys.executable, "-m", "pip", "--python", python, "install", *offline, wheel)
    [packages] = tmp_path.glob("env/lib/*/site-packages")
    (packages / "dependencies.pth").write_text(str(WHEELS))
    spielraum, alone = python.with_name("spielraum"), {"cwd": tmp_path, "env": {"PATH": ""}}

    def answer(*arguments):
        return json.loads(run(spielraum, *arguments, "--json", **alone))

    (tmp_path / "map").write_text("PP\nUP\n")
    assert answer("path", "map", "--from", "0,0", "--to", "1,1")["length"] == 2
    assert answer("mastermind", "solve", "0123")["solved"]
    assert len(answer("dobble", "deck", "--per-card", "8")["cards"]) == 57
    assert run(spielraum, "--version").split()[1].decode() == wheel.name.split("-")[1]
    answer("build", "site")
    assert list(tmp_path.glob("site/runtime-*/pyodide/pyodide.asm.wasm"))
    with running(spielraum, "serve", "--no-browser", "--port", "0", **alone) as address:
        assert urlopen(address).read() == (tmp_path / "site/index.html").read_bytes()
