"""Scoring against its definition."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pycore import InputError
from pycore.mastermind import Rules
from pycore.mastermind.codes.codeset import all_codes
from pycore.mastermind.history import read_code
from pycore.mastermind.notation import format_code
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
    assert read_code(format_code(rules, code), rules)[0] == code
