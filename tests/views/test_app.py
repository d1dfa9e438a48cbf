"""What the frame promises for every tool."""

import pytest

from pycore.dice import Dice
from pycore.markup import write
from web.views.app import TOOLS
from web.views.work.tokens import pack

NONSENSE = [None, True, -1, 0, 10**9, 0.5, "", "<b>", [], [[]], [-1, 10**9], {}, {"a": None}]


@pytest.fixture(params=TOOLS)
def user(request, user_at):
    return user_at(request.param)


def look_at_every_page(user):
    """Without waiting for the jobs that the pages start, some of which are long."""
    for slug in user.tool.PAGES:
        user.app.go(f"{user.app.name}/{slug}")
        view = user.app.view()
        assert slug in write(view)
        for element in view.walk():
            if draw := element.attributes.get("on_draw"):
                assert draw(user.room).size.width <= user.room.width


def damaged(value, dice):
    """A copy with one part replaced by nonsense, or left out."""
    if not (isinstance(value, dict | list) and value) or dice.below(6) == 0:
        return dice.choice(NONSENSE)
    copy = value.copy()
    place = dice.choice(list(copy) if isinstance(copy, dict) else range(len(copy)))
    if dice.below(6) == 0:
        del copy[place]
    else:
        copy[place] = damaged(copy[place], dice)
    return copy


def test_the_bare_address_and_an_unknown_one_open_paths(user_at):
    assert (user_at("").app.name, user_at("").notice) == ("paths", None)
    assert user_at("nowhere").app.name == "paths"
    assert "no page" in user_at("paths/nowhere").notice


def test_a_snapshot_is_restored_whole(user, user_at):
    state = user.state
    opened = user_at(f"{user.app.address}/{pack(state)}")
    assert (opened.state, opened.notice) == (state, None)


def test_a_copied_link_opens_the_same_page(user, user_at):
    user.click("Copy a link to this")
    opened = user_at(*user.host.links)
    assert (opened.app.address, opened.notice) == (user.app.address, None)


@pytest.mark.parametrize(
    ("token", "message"), [("1.eJyrVg", "damaged"), ("junk", "damaged"), (pack({}, 99), "newer")]
)
def test_a_bad_link_is_explained_and_changes_nothing(user, token, message):
    before = user.state
    user.go(f"{user.app.address}/{token}")
    assert message in user.notice
    assert user.state == before


def test_a_link_with_nonsense_in_it_is_refused_or_works(user, user_at):
    dice, state, refused = Dice(1), user.state, 0
    for _ in range(30):
        opened = user_at(f"{user.app.address}/{pack(damaged(state, dice))}")
        if opened.notice:
            refused += 1
        else:
            look_at_every_page(opened)
    assert refused > 5
