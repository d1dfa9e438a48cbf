"""The Code tab of each tool."""

import pytest

from pycore.dice import Dice
from pycore.judge import assignment
from pycore.markup import write
from tests.views.test_app import damaged
from web.views.headless import HeadlessHost
from web.views.inputs import Key
from web.views.validate import fields

IGNORES_COSTS = """
def find_path(grid, start, target):
    paths = [[start]]
    seen = {start}
    for path in paths:
        row, column = path[-1]
        if (row, column) == target:
            return path
        for r, c in (row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1):
            if 0 <= r < len(grid) and 0 <= c < len(grid[0]) and grid[r][c] and (r, c) not in seen:
                seen.add((r, c))
                paths.append([*path, (r, c)])
"""
# For each task: its tool, wrong code, and the captions of the mistake's pictures.
MISTAKES = {
    "path": ("paths", IGNORES_COSTS, ["Your path", "A shortest path"]),
    "pa13": (
        "paths",
        "def allPairsShortestPath(matrix):\n    return [row[:] for row in matrix]\n",
        ["Your matrix", "The right matrix"],
    ),
    "mastermind": (
        "mastermind",
        "def guess(history, pegs, colours):\n    return (0, 0, 1, 1)\n",
        ["The game that was lost"],
    ),
    "dobble": (
        "dobble",
        "def make_deck(order):\n    n = order * order + order + 1\n"
        "    return [[(i + j) % n for j in range(order + 1)] for i in range(n)]\n",
        ["Card 0", "Card 1"],
    ),
}
SIMPLE_PLAYER = """
from functools import cache
from itertools import product

def pins(a, b):
    black = sum(x == y for x, y in zip(a, b))
    return black, sum(min(a.count(x), b.count(x)) for x in set(a)) - black

@cache
def possible(history):
    if not history:
        return list(product(range(6), repeat=4))
    code, *answer = history[-1]
    return [each for each in possible(history[:-1]) if list(pins(each, code)) == answer]

def guess(history, pegs, colours):
    return possible(tuple(history))[0]
"""
FAILING = "print('<b>hello')\ndef make_deck(order):\n    return 1 / 0\n"


class Waiting(HeadlessHost):
    """Its sandboxes do only what the test makes them do."""

    def __init__(self):
        super().__init__()
        self.opened, self.closed = [], set()

    def run_sandboxed(self, listener):
        self.opened.append(listener)
        return lambda: self.closed.add(listener)


def editor(user):
    [found] = (element for element in user.app.view().walk() if element.name == "code-editor")
    return found


def type_in(user, source):
    user.act(editor(user).attributes["on_input"], source)


def texts(user, name):
    return [element.text for element in user.app.view().walk() if element.name == name]


@pytest.mark.parametrize("task", MISTAKES)
def test_a_mistake_is_drawn_and_a_damaged_picture_is_refused(user_at, task):
    tool, source, captions = MISTAKES[task]
    user = user_at(f"{tool}/code")
    user.drop({"mine.py": source.encode("utf-16")})
    user.click("Run")
    assert texts(user, "figcaption") == captions

    program, dice, refused = user.app.page.program, Dice(task), 0
    [picture] = (
        outcome.mistake.picture
        for outcome in program.run.judging.outcomes.values()
        if outcome.verdict == "wrong"
    )
    for each in [picture, *(damaged(picture, dice) for _ in range(150))]:
        try:
            drawn = program.picture(fields(each))
        except ValueError:
            refused += 1
            continue
        for draw in filter(None, (element.attributes.get("on_draw") for element in drawn.walk())):
            assert draw(user.room).size.width <= user.room.width
    assert 20 < refused < 150


def test_the_total_stands_among_the_published_ones(user_at):
    user = user_at("mastermind/code")
    type_in(user, SIMPLE_PLAYER)
    user.act(editor(user).attributes["on_key"], Key("Enter", command=True))
    assert texts(user, "h2") == ["All is right"]
    rows = texts(user, "tr")
    assert [rows[1], *rows[-2:]] == ["Optimal5,6254.340", "Your code7,4715.765", "Simple7,4715.765"]


def test_the_failing_line_is_marked_and_moves_with_edits(user_at):
    user = user_at("dobble/code")
    type_in(user, FAILING)
    user.click("Run")
    assert "&lt;b&gt;hello" in write(user.app.view())
    assert editor(user).attributes["data_mistake"] == 3

    type_in(user, f"import math\n{FAILING}")
    user.click("Line 4")
    assert user.host.focused == editor(user).attributes["id"]
    assert "The code has changed" in user.text
    type_in(user, FAILING.replace("1 / 0", "[]"))
    assert editor(user).attributes["data_mistake"] is None


def test_no_code_is_lost(user_at):
    user = user_at("dobble/code")
    type_in(user, FAILING)
    user.drop({"deck.py": b"cards = []\r\n"})
    user.click("Save as a file")
    assert user.host.downloads == {"deck.py": b"cards = []\n"}
    type_in(user, "pasted = 'over all of it'")
    user.click("Back to the starting point")
    user = user.reloaded()
    assert editor(user).text == assignment("dobble").starter
    assert len(user.my_work) == 3
    for source in ("pasted = 'over all of it'", "cards = []\n", FAILING):
        user.undo()
        assert editor(user).text == source


def test_a_link_opens_its_task_and_runs_nothing(user_at):
    user = user_at("paths/code")
    type_in(user, IGNORES_COSTS)
    user.drop({"sheet.py": MISTAKES["pa13"][1].encode()})
    user.click("Run")
    user.click("Copy a link to this")

    opened = user_at(*user.host.links, Waiting())
    assert editor(opened).text == MISTAKES["pa13"][1]
    assert (opened.host.opened, texts(opened, "h2")) == ([], [])
    opened.click(assignment("path").title)
    assert editor(opened).text == assignment("path").starter

    user.go("paths/work")
    user.click("Code, 11 lines: " + assignment("path").title)
    assert editor(user).text == IGNORES_COSTS


@pytest.mark.parametrize(
    "end",
    [
        lambda user: user.click("Stop"),
        lambda user: user.go("dobble/cards"),
        lambda user: user.drop({"other.py": b"x = 1"}),
        lambda user: user.act(user.host.opened[0].ended),
        lambda user: user.host.settle(60),
    ],
)
def test_the_sandbox_is_always_thrown_away(user_at, monkeypatch, end):
    user = user_at("dobble/code", Waiting())
    monkeypatch.setattr("time.monotonic", user.host.now)
    type_in(user, FAILING)
    user.click("Run")
    user.host.opened[0].request()
    assert not user.host.closed
    end(user)
    assert user.host.opened[0] in user.host.closed
