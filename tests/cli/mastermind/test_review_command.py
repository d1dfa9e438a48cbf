import pytest


@pytest.fixture
def review(spielraum):
    return lambda line: spielraum("mastermind", "review", *line.split())


def test_the_reason_is_in_the_notation_of_the_rows(review):
    text = review("--pegs 3 --colours 4 --notation RGBY --history RRR:0,0 RRG:0,1 GBY:3,0").out
    assert "Row 1 had ruled out R. This guess could leave" in text
    assert "Guesses given away:" in text


def test_the_json_by_place_has_a_reason_for_poor_moves_only(review):
    rows = "000:... 012:.ww 121:bb. 123:bbb"
    result = review(f"--pegs 3 --colours 4 --by-place --history {rows} --json").json
    first, second, _, last = result["moves"]
    assert (first["grade"], first["feedback"], first["after"]) == ("mistake", "...", 27)
    assert second["reason"].startswith("Row 1 had ruled out colour 0.")
    assert (last["grade"], last["reason"]) == ("best", None)
    assert result["loss"] == pytest.approx(sum(move["loss"] for move in result["moves"]))


@pytest.mark.parametrize(
    ("line", "cause"),
    [("", "no rows"), ("--history 0000:0,0 0000:1,0", "ows 1 and 2"), ("--possible-only", "Leave")],
)
def test_what_cannot_be_reviewed_is_refused(review, line, cause):
    result = review(line)
    assert result.status == 2
    assert cause in result.err
