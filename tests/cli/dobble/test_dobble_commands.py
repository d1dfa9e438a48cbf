import io

import pytest

from pycore.dobble import is_deck


@pytest.fixture
def check(spielraum, tmp_path):
    def run(text, *flags):
        (tmp_path / "deck.txt").write_text(text, "utf-8")
        return spielraum("dobble", "check", tmp_path / "deck.txt", *flags)

    return run


@pytest.mark.parametrize(("per_card", "count"), [(3, 7), (5, 21), (8, 57), (10, 91), (33, 1057)])
def test_deck(spielraum, per_card, count):
    cards = spielraum("dobble", "deck", "--per-card", per_card, "--json").json["cards"]
    assert (len(cards), len(cards[0]), is_deck(cards)) == (count, per_card, True)


@pytest.mark.parametrize(("per_card", "count"), [(7, 31), (11, 91)])
def test_an_order_without_a_plane_is_said_and_still_gives_a_deck(spielraum, per_card, count):
    outcome = spielraum("dobble", "deck", "--per-card", per_card, "--json")
    assert (outcome.status, len(outcome.json["cards"])) == (0, count)
    assert f"No plane of order {per_card - 1} exists" in outcome.err


@pytest.mark.parametrize("flags", [("--per-card", 2), ("--per-card", "x"), ("--cards", 58)])
def test_bad_sizes(spielraum, flags):
    assert str(flags[1]) in spielraum("dobble", "deck", *flags).refusal


@pytest.mark.parametrize("flags", [(), ("--json",)])
def test_what_deck_prints_is_read_by_check(spielraum, check, flags):
    lost = check(spielraum("dobble", "deck", "--cards", 55, *flags).out, "--json")
    given = spielraum("dobble", "deck", "--cards", 55, "--json").json["cards"]
    assert (lost.status, lost.json["valid"], lost.json["faults"]) == (0, True, [])
    assert len(lost.json["missing"]) == 2
    assert is_deck(given + lost.json["missing"])


def test_an_invalid_deck(check):
    text = "Pets\ncat,dog,owl\ncat,bee,fox\ncat,ant,elk\ndog,bee,ant\ndog,fox,elk\nowl,bee,ekl"
    outcome = check(text, "--json")
    (fault,) = outcome.json["faults"]
    assert (outcome.status, outcome.json["valid"], fault["card"]) == (1, False, 6)
    assert fault["repairs"][0] == {"remove": ["ekl"], "add": ["elk"]}
    assert "Card 6 (line 7)" in check(text).out


def test_a_hopeless_deck_gets_a_short_report(check):
    lines = [
        [*(f"{x}_{(m * x + b) % 8}" for x in range(8)), f"m{m}"] for m in range(8) for b in range(8)
    ]
    outcome = check("\n".join(map(" ".join, lines)))
    assert outcome.status == 1
    assert len(outcome.out.splitlines()) <= 13


def test_the_reasoning_from_standard_input(spielraum, monkeypatch):
    text = b"a b c\na d e\na f g\nb d f\nb e g\nc d g"
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(text)))
    assert "“c” is on only 2 cards" in spielraum("dobble", "check", "-", "--explain").out


def test_files_that_hold_no_deck(spielraum, check, tmp_path):
    assert "deck.txt: No cards found" in check("").refusal
    assert "Cannot read" in spielraum("dobble", "check", tmp_path / "none").refusal


def test_notes_name_the_flags_that_overrule_them(check):
    text = "Pets\n1,a,b,c\n2,a,d,e\n3,b,d,f\n4,c,e,f"
    outcome = check(text, "--json")
    assert (outcome.json["per_card"], outcome.json["skipped"]) == (3, [1])
    assert all(note in outcome.err for note in outcome.json["notes"])
    assert "--keep 1]" in outcome.err
    assert "--columns 1-4]" in outcome.err
    chosen = check(text, "--json", "--skip", "1", "--columns", "1-4", "--layout", "rows")
    assert (chosen.json["per_card"], chosen.json["notes"], chosen.err) == (4, [], "")
    assert "no deck 2" in check(text, "--deck", "2").refusal
