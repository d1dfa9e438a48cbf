"""Scoring against its definition, and reading codes and histories."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pycore import InputError
from pycore.mastermind import Rules
from pycore.mastermind.codeset import all_codes
from pycore.mastermind.notation import MAX_TEXT, format_code, parse_code, parse_history
from pycore.mastermind.rules import PRESETS

SMALL_BOARDS = [
    Rules(pegs, colours, repeats=repeats, generous=generous)
    for pegs, colours in [(1, 2), (2, 2), (3, 2), (5, 2), (3, 4), (4, 3), (4, 4)]
    for repeats in (True, False)
    for generous in (False, True)
    if repeats or pegs <= colours
]


def by_definition(secret, guess, generous):
    """After the blacks, each other peg gets a white if a peg of the code is left for it."""
    wrong = [place for place in range(len(secret)) if secret[place] != guess[place]]
    unmatched = [secret[place] for place in wrong]
    white = 0
    for place in wrong:
        if generous:
            white += guess[place] in secret
        elif guess[place] in unmatched:
            unmatched.remove(guess[place])
            white += 1
    return len(secret) - len(wrong), white


@pytest.mark.parametrize("rules", SMALL_BOARDS, ids=str)
def test_every_way_of_scoring_follows_the_definition_for_all_pairs(rules):
    board = all_codes(rules)
    assert len(set(board.codes)) == rules.size
    splits = [board.split(guess) for guess in board.codes]
    for s, secret in enumerate(board.codes):
        answers = board.answers(secret)
        for g, guess in enumerate(board.codes):
            feedback = by_definition(secret, guess, rules.generous)
            assert rules.score(secret, guess) == feedback
            assert splits[g][feedback] >> s & 1
            assert answers[feedback] >> g & 1
        assert sum(part.bit_count() for part in answers.values()) == rules.size
    for split in splits:
        assert set(split) <= set(rules.feedbacks())
        assert sum(part.bit_count() for part in split.values()) == rules.size


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"pegs": 0}, "1 to 12 pegs"),
        ({"pegs": 13}, "1 to 12 pegs"),
        ({"colours": 1}, "2 to 20 colours"),
        ({"colours": 21}, "2 to 20 colours"),
        ({"tries": 0}, "1 or more"),
    ],
)
def test_rules_out_of_range_are_refused(settings, cause):
    with pytest.raises(InputError, match=cause):
        Rules(**settings)


def test_presets_have_the_sizes_of_their_boxes():
    sizes = {name: rules.size for name, rules in PRESETS.items()}
    assert (sizes["Classic"], sizes["Super"], sizes["Bulls and Cows"]) == (1296, 32768, 5040)


@given(st.integers(1, 12), st.integers(2, 20), st.data())
def test_a_written_code_reads_back(pegs, colours, data):
    rules = Rules(pegs, colours)
    code = data.draw(st.tuples(*[st.integers(0, colours - 1)] * pegs))
    assert parse_code(rules, format_code(rules, code)) == code


@pytest.mark.parametrize(
    "text",
    [
        "0011:1,0 1233:0,2",
        " 0011 : 1, 0;\t1233:0,2;",
        "0,0,1,1:1,0, 1, 2, 3, 3:0,2",
        "0011 → 1,0\r\n\r\n1233 -> 0,2\r\n",
        '"0011:1,0"\n"1233=0,2"',
        "Game of 3 May\n\nGuess;Black;White\n0011;1;0;;\n;;\n1233;0;2;;",
        "0,0,1,1,1,0\n1 2 3 3\t0\t2",
        "\ufeff0011:1,0\xa01233:0,2",
        "0011:1,0\n1233:0,2".encode("utf-16"),
        "Nr;Tipp;Schwarz;Weiß\n1;0011;1;0\n2;1233;0;2",
        "1. 0011 1 0\n2. 1233:0,2",
    ],
)
def test_a_history_reads_the_same_however_it_was_typed(text):
    assert parse_history(Rules(), text) == [((0, 0, 1, 1), (1, 0)), ((1, 2, 3, 3), (0, 2))]


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("OO11:1,0\n1233:0,2", "Row 1, “OO11:1,0”"),
        ("RGBY,1,0\n1233,0,2", "Row 1, “RGBY:1,0”"),
        ("0011:1 1233:0,2", "Row 1"),
        ("0011:1,0,2", "Row 2, “2”"),
        ("0011,1,0\nnotes\n1233,0,2", "Row 2, “notes”"),
        ("0011,n/a,0\n1233,0,2", "Row 1, “0011:n/a,0”"),
        ("0O11:1,0\n1233:0,2", "Row 1"),
        ("nothing", "Row 1, “nothing”"),
        ("Guess,Whites,Blacks\n0011,0,1", "white before black"),
        ("guess w b\n0011 0 1", "white before black"),
        ("Tipp\tWeiß\tSchwarz\n0011\t0\t1", "white before black"),
    ],
)
def test_a_mistyped_row_is_never_skipped(text, place):
    with pytest.raises(InputError, match=place):
        parse_history(Rules(), text)


@given(st.one_of(st.text("0123456789,:; -²٣\n"), st.text(), st.binary()))
def test_any_text_is_read_or_refused_in_one_line(text):
    for parse in (parse_history, parse_code):
        try:
            parse(Rules(2, 12), text)
        except InputError as error:
            assert len(str(error).splitlines()) == 1  # noqa: PT017


def test_overlong_text_is_refused():
    with pytest.raises(InputError, match="longer than"):
        parse_history(Rules(), "0" * (MAX_TEXT + 1))
