"""Every public call, given numpy's types and wrong ones."""

import numpy as np
import pytest

from pycore import InputError, dobble

DECK = "Pets\na b c\na d e\nb d f\nc e f"
WITH_A_NUMBER = {
    "make_deck": (dobble.make_deck, 18),
    "cards": (lambda n: dobble.make_deck(18, n), 100),
    "best_decks": (dobble.best_decks, 120),
    "best_decks per card": (lambda n: dobble.best_decks(400, n), 17),
    "next_deck": (dobble.next_deck, 120),
    "next_deck per card": (lambda n: dobble.next_deck(200, n), 17),
    "affine_plane": (dobble.affine_plane, 17),
    "projective_plane": (dobble.projective_plane, 19),
    "parallel_classes": (dobble.parallel_classes, 17),
    "brute_force": (dobble.brute_force, 8),
    "backtrack": (lambda n: dobble.brute_force(3, n), 127),
    "skip": (lambda n: dobble.check_deck(DECK, skip=[n]), 2),
    "deck": (lambda n: dobble.check_deck(DECK, deck=n), 1),
}
WITH_LISTS = [
    dobble.is_deck,
    dobble.dual,
    dobble.incidence_matrix,
    dobble.check_affine,
    dobble.check_projective,
    lambda cards: dobble.match(*list(cards)[:2]),
]
WIDTHS = [np.int8, np.uint8, np.int16, np.uint16, np.int32, np.uint32, np.int64, np.uint64]
WRONG = [7.5, float("nan"), "7", b"7", [7], {7: 7}, True, 7j, object(), np.float32(7.5)]


@pytest.mark.parametrize("name", WITH_A_NUMBER)
def test_numpy_integers_give_the_same_plain_answer(name):
    call, value = WITH_A_NUMBER[name]
    answers = {repr(call(width(value))) for width in [*WIDTHS, float]}
    assert answers == {repr(call(value))}


@pytest.mark.parametrize("name", WITH_A_NUMBER)
def test_what_is_no_whole_number_is_refused(name):
    call, value = WITH_A_NUMBER[name]
    for wrong in [*WRONG, np.array([value, value])]:
        with pytest.raises(InputError):
            call(wrong)


@pytest.mark.parametrize("call", WITH_LISTS)
def test_arrays_and_generators_give_the_same_plain_answer(call):
    lines = dobble.make_deck(9)[:-1]
    forms = [*(np.array(lines, width) for width in WIDTHS), map(iter, lines)]
    assert {repr(call(form)) for form in forms} == {repr(call(lines))}


@pytest.mark.parametrize("call", WITH_LISTS[:-1])
@pytest.mark.parametrize("wrong", [*WRONG, None, [[[1]]], np.array(7), np.zeros((2, 2, 2), int)])
def test_what_is_no_list_of_lists_is_refused(call, wrong):
    with pytest.raises(InputError):
        call(wrong)


@pytest.mark.parametrize(
    "call",
    [
        lambda: dobble.match(1, None),
        lambda: dobble.dual([[1, "a"]]),
        lambda: dobble.brute_force(3, -1),
        lambda: dobble.check_deck(None),
        lambda: dobble.check_deck([[1, 2, 3]]),
        lambda: dobble.check_deck(DECK, keep=1),
        lambda: dobble.check_deck(DECK, keep=[0]),
        lambda: dobble.check_deck(DECK, layout="up"),
        lambda: dobble.check_deck(DECK, exact="no"),
    ],
)
def test_other_wrong_arguments(call):
    with pytest.raises(InputError):
        call()
