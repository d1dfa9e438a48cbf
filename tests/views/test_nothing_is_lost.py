"""Impatient users press anything, reload, follow links and open tabs, while jobs are half done.

Every state of their work must be within reach afterwards, by undo or from “My work”. What
something else has replaced must be in “My work”, which outlasts the tab.
"""

import pytest

from pycore.dice import Dice
from tests.views.visitor import MOVES, Visitor
from web.views.app import TOOLS


@pytest.mark.filterwarnings("ignore:coroutine")  # A reload drops the jobs under way.
@pytest.mark.parametrize("name", TOOLS)
def test_all_that_was_made_can_be_had_again(user_at, name):
    states = replacements = 0
    for seed in range(6):
        visitor = Visitor(user_at(name), Dice(f"{name} {seed}"))
        for _ in range(MOVES):
            visitor.move()
        found = visitor.within_reach()
        assert visitor.made <= found, f"seed {seed}"
        states, replacements = states + len(visitor.made), replacements + visitor.replacements
    assert states > 30
    assert replacements > 3
