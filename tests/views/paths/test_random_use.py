import pytest

from pycore.dice import Dice
from pycore.language import tr
from tests import paths_adapter as adapter

MAPS = [
    b".",
    b"..#..",
    b"#.#\n###\n#.#",
    b"1930\n1021\n5501\n",
    b"01\n10",
    (b"..#." * 9 + b"\n") * 3,
]
KEYS = ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight", "Enter", "Escape", "s", "t", "z", "+"]
SLOW = {"Rooms", "Maze", "Caves", "Vast", "Generate"}


def act_at_random(user, dice):
    elements = list(user.app.view().walk())
    boards = [element.attributes for element in elements if element.name == "canvas"]
    takers = [board["id"] for board in boards if board["on_pointer"]]
    here, there = ((dice.uniform(0, 872), dice.uniform(0, 584)) for _ in range(2))
    match dice.below(16):
        case 0:
            user.go(f"paths/{dice.choice(list(user.tool.PAGES))}")
        case 1:
            user.drop({"map": dice.choice(MAPS)})
        case 2 | 3 if takers:
            user.tap(dice.choice(takers), here)
        case 4 | 5 if takers:
            user.drag(dice.choice(takers), here, there)
        case 6 | 7 | 8 | 9 if takers:
            key = dice.choice(KEYS)
            user.press(dice.choice(takers), key, command=key == "z")
        case _:
            slow = set(map(tr, SLOW))  # The user may have hit the language switch.
            buttons = [e.attributes for e in elements if e.name == "button" and e.text not in slow]
            user.act(dice.choice([b for b in buttons if not b.get("disabled")])["on_click"])


@pytest.mark.parametrize("page", ["map", "how", "compare", "crowd"])
def test_random_use_never_faults_or_walls_an_end_in(user_at, page):
    user, dice = user_at(f"paths/{page}"), Dice(page)
    adapter.set_crowd_size(user, 20)  # Nearly all the time would go on 500 units.
    for _ in range(80):
        act_at_random(user, dice)
        user.app.page.advance()
        for element in user.app.view().walk():
            if element.name == "canvas":
                element.attributes["on_draw"](user.room)
        scene = adapter.scene(user)
        assert all(scene.grid[end] for end in scene.ends)
    assert adapter.scene(user.reloaded()) == adapter.scene(user)
