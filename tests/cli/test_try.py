import csv
import sys
from pathlib import Path

import pytest

from pycore.cli.sandbox import judge_job
from pycore.jobs import finish
from pycore.judge import Judging

SOLUTIONS = Path(__file__).parents[1] / "samples/solutions"
DECK = (SOLUTIONS / "dobble.txt").read_text("utf-8")
NOISE = r"""# Jürgen's Lösung
import os, sys
os.write(1, b'{"name": "make_deck"}\n')
print("noise", file=sys.__stdout__, flush=True)
print("\x1b[2Jnoise")
open("left.txt", "w").close()
"""


def test_a_class_is_judged_file_by_file(spielraum, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("ada").mkdir()
    Path("ada/deck.py").write_bytes((NOISE + DECK).replace("\n", "\r\n").encode("cp1252"))
    Path("=1+1.py").write_text("import os\ndef make_deck(n):\n\tos._exit(0)\n", "utf-16")
    Path("picture.py").write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(range(32)) * 9)
    Path("._hidden.py").touch()
    result = spielraum("try", "dobble", ".", "--csv", "marks.csv")
    rows = list(csv.reader(Path("marks.csv").read_text("utf-8").splitlines()))
    assert [row[:2] for row in rows] == [
        ["file", "make_deck"],
        ["'=1+1.py", "wrong"],
        [str(Path("ada/deck.py")), "right"],
        ["picture.py", "missing"],
    ]
    assert (result.status, rows[-1][-1]) == (1, "This is not a text file.")
    assert (result.out.count("noise"), "\x1b" in result.out) == (1, False)
    assert not list(tmp_path.rglob("left.txt"))


def test_a_file_can_import_its_neighbours_but_they_do_not_hide_python(spielraum, tmp_path):
    (tmp_path / "fields.py").write_text(DECK)
    (tmp_path / "colorsys.py").write_text("1 / 0")
    (tmp_path / "main.py").write_text("import colorsys\nfrom fields import make_deck")
    result = spielraum("try", "dobble", tmp_path / "main.py", "--json")
    assert (result.status, result.json["files"][0]["faults"]) == (0, [])
    assert not list(tmp_path.rglob("*.pyc"))


def test_the_table_names_a_wrong_helper(spielraum, tmp_path):
    (tmp_path / "a.py").write_text("def infMatrix(n): return n")
    (tmp_path / "b.py").touch()
    text = spielraum("try", "pa13", tmp_path).out
    assert text.splitlines()[-2].split()[-4:] == ["0", "0", "11", "infMatrix"]
    assert text.count("missing: extractPartialMaps, verticesFromMaps") == 2


def test_json_has_each_verdict_and_the_total(spielraum):
    result = spielraum("try", "mastermind", SOLUTIONS / "mastermind.txt", "--json")
    (file,) = result.json["files"]
    assert (result.status, file["functions"]["guess"]["verdict"], file["total"]) == (
        0,
        "right",
        7471,
    )


@pytest.mark.skipif(sys.platform != "linux", reason="needs a limit on the address space")
def test_one_huge_list_meets_the_limit_on_memory(spielraum, tmp_path):
    (file := tmp_path / "a.py").write_text("def guess(h, p, c):\n    return [0] * 10**9\n")
    text = spielraum("try", "mastermind", file).out
    assert "guess  wrong  It fills the memory" in text
    assert "5801  knuth (published)" in text


def test_what_hangs_is_killed_and_the_rest_is_judged():
    class Impatient(Judging):
        def seconds_left(self):
            return 0 if self.current == "mapKey" else super().seconds_left()

    source = "import time\ndef mapKey(v): time.sleep(99)\ndef infMatrix(n): return 1\n"
    finish(judge_job(judging := Impatient("pa13", source), Path()))
    assert "took too long" in str(judging.outcomes["mapKey"].message)
    assert judging.outcomes["infMatrix"].mistake.gave == "1"


def test_bad_arguments_are_refused_before_anything_runs(spielraum, tmp_path):
    assert "no .py file" in spielraum("try", "path", tmp_path).refusal
    assert "Cannot read" in spielraum("try", "path", tmp_path / "a.py").refusal
    (file := tmp_path / "a.py").write_text("mine")
    assert "would overwrite" in spielraum("try", "path", "--csv", file, file).refusal
    assert file.read_text() == "mine"
