"""The big-integer tricks, each against the plain way."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pycore.budget import Budget
from pycore.dice import Dice
from pycore.jobs import finish
from pycore.mastermind import Rules
from pycore.mastermind.codes.bitsets import by_count, members, nth_member, where
from pycore.mastermind.codes.codeset import CodeSet, all_codes
from pycore.mastermind.codes.symmetry import Symmetry, renamed, to_opening, undoing
from pycore.mastermind.exact import counters
from pycore.mastermind.exact.tally import Tally

LANES = 40
ALL = (1 << LANES) - 1
bit_sets = st.lists(st.integers(0, ALL), max_size=20)


def plain_counts(sets):
    return [sum(bits >> lane & 1 for bits in sets) for lane in range(LANES)]


@given(st.binary(), st.integers(0, 3))
def test_members_are_found_in_order_and_by_rank(values, wanted):
    values = bytes(value % 4 for value in values)
    indices = [index for index, value in enumerate(values) if value == wanted]
    bits = where(values, wanted)
    assert list(members(bits)) == indices
    assert [nth_member(bits, rank) for rank in range(len(indices))] == indices


@given(bit_sets, bit_sets, st.integers(0, 40))
def test_counters_count_add_subtract_and_sort(first, second, allowed):
    numbers, plain = counters.count(first), plain_counts(first)
    assert list(counters.as_bytes(numbers, LANES)) == plain
    total = counters.add(numbers, counters.count(second))
    assert list(counters.as_bytes(total, LANES)) == plain_counts(first + second)
    excess = counters.excess(numbers, allowed, ALL)
    assert list(counters.as_bytes(excess, LANES)) == [max(0, n - allowed) for n in plain]
    ranks = list(counters.rising(numbers, ALL))
    ranked = [(value, lane) for value, lanes in ranks for lane in members(lanes)]
    assert ranked == sorted(zip(plain, range(LANES), strict=True))
    assert ranks == [(n, lanes) for n, lanes in enumerate(by_count(first, ALL)) if lanes]
    assert by_count(first, ALL, allowed) == by_count(first, ALL)[: allowed + 1]


@pytest.mark.parametrize(
    "rules", [Rules(3, 5), Rules(3, 5, generous=True), Rules(3, 6, repeats=False)]
)
@pytest.mark.parametrize("size", [3, 12, 100])
def test_a_tally_sizes_and_bounds_every_guess(rules, size):
    guesses = all_codes(rules)
    secrets = CodeSet(rules, sorted(Dice(size).sample(guesses.codes, size)))
    tally = Tally(secrets, guesses)
    finish(tally.prepare_job(Budget()))
    parts = [Counter(rules.score(s, guess) for s in secrets.codes) for guess in guesses.codes]
    losing = [[part[feedback] for feedback in tally.feedbacks] for part in parts]
    assert list(map(list, tally.sizes())) == losing

    ranks, branches = tally.floors(secrets.everything, possible_only=False)
    assert branches == max(len(sizes) - sizes.count(0) for sizes in losing)
    floors = {index: floor for floor, lanes in ranks for index in members(lanes)}
    for index, sizes in enumerate(losing):
        plain = size + sum(2 * n - 1 + max(0, n - 1 - branches) for n in sizes if n)
        assert floors[index] == plain if size > 2 * branches else floors[index] <= plain


def test_there_are_five_kinds_of_opening():
    rules = Rules()
    openings = list(filter(Symmetry.of(rules).is_lowest, rules.codes()))
    assert openings == [(0, 0, 0, 0), (0, 0, 0, 1), (0, 0, 1, 1), (0, 0, 1, 2), (0, 1, 2, 3)]
    for code in rules.codes():
        renaming = to_opening(rules, code)
        assert renamed(code, renaming) in openings
        assert renamed(renamed(code, renaming), undoing(renaming)) == code


@pytest.mark.parametrize("rules", [Rules(4, 5), Rules(4, 6, repeats=False), Rules(7, 2)])
@pytest.mark.parametrize("seed", range(4))
def test_symmetry_keeps_the_lowest_guess_of_every_kind(rules, seed):
    board, dice = all_codes(rules), Dice(seed)
    played = [rules.random_code(dice) for _ in range(1 + seed % 2)]
    left = board.everything
    for guess in played:
        left = max((part & left for part in board.split(guess).values()), key=int.bit_count)
    lowest = {}
    for guess in board.codes:
        kind = frozenset((f, (part & left).bit_count()) for f, part in board.split(guess).items())
        lowest.setdefault(kind, guess)
    assert all(map(Symmetry.of(rules, played).is_lowest, lowest.values()))
