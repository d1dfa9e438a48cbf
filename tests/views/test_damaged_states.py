"""Anybody can write a link. Whatever is wrong in it, restoring raises a `ValueError` or works."""

import json
from contextlib import suppress

import pytest

from pycore.dice import Dice
from tests.views.visitor import MOVES, Visitor
from web.views.app import TOOLS
from web.views.validate import fields

LEFT_OUT = object()
NONSENSE = [LEFT_OUT, None, True, -1, 10**9, 0.5, "<b>", [], [[]], [-1, 10**9], {"a": None}]


def damaged(value):
    """Copies with one part replaced by nonsense. Of a list, the first two items are enough."""
    places = value if isinstance(value, dict) else range(min(2, len(value)))
    for place in places:
        inner = damaged(value[place]) if isinstance(value[place], dict | list) else ()
        for part in [*NONSENSE, *inner]:
            copy = value.copy()
            copy[place] = part
            if part is LEFT_OUT:
                del copy[place]
            yield copy


@pytest.mark.filterwarnings("ignore:coroutine")
@pytest.mark.parametrize("name", TOOLS)
def test_damage_is_never_taken_for_a_fault_of_the_program(user_at, name):
    richest = {}
    for seed in range(2):
        visitor = Visitor(user_at(name), Dice(f"damage {seed}"))
        for _ in range(MOVES):
            visitor.move()
            for document, state in visitor.user.state.items():
                found = richest.get(document, state), state
                richest[document] = max(found, key=lambda each: json.dumps(each).count(","))
    tool, tried, accepted = user_at(name).tool, 0, 0
    for document, state in richest.items():
        for each in damaged(state):
            tried += 1
            with suppress(ValueError):
                tool.document(document).restore(fields(each))
                accepted += 1
    assert 0 < accepted < tried / 2
