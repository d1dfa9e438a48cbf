from itertools import combinations

import pytest

from pycore.dobble import projective_plane
from pycore.drawing import Size
from tests.dobble_adapter import inside
from web.views.dobble.geometry.page import STOPS
from web.views.dobble.geometry.picks import Pick


@pytest.fixture
def stop_at(user_at):
    def go(place):
        user = user_at("dobble/geometry")
        user.click(f"{place}: {STOPS[place - 1].title}")
        return user

    return go


def tap(user, kind, *numbers):
    for number in numbers:
        user.tap("geometry", user.spot("geometry", Pick(kind, number)))


def stop(user):
    return inside(user, "stop")


@pytest.mark.parametrize("room", [Size(872, 584), Size(336, 526)])
def test_next_leads_through_every_stop_and_each_fits_its_room(user_at, room):
    user = user_at("dobble/geometry")
    user.room = room
    for following in STOPS[1:]:
        user.click(f"Next: {following.title}")
        drawing = user.drawing("geometry")
        assert drawing.size.width <= room.width + 0.01
        assert drawing.shapes
    assert "Nobody knows whether a plane of order 12 exists" in user.reloaded().text


def test_three_points_check_the_three_axioms(stop_at):
    user = stop_at(1)
    user.click("Order 3")
    tap(user, "point", 6, 9, 12)
    assert "A and B are on ABC only." in user.text
    assert "C is on ABC too" in user.text
    user.enter("Third point", "H")
    assert "H is not on ABC." in user.text
    assert "Through H, only GHI misses ABC." in user.text
    user.click("↕ ADG")
    assert "The lines ADG, BEH, CFI never meet" in user.text


def test_parallels_meet_once_the_points_at_infinity_are_there(stop_at):
    user = stop_at(2)
    assert "The lines CD and AB are parallel" in user.text
    user.enter("Add the points at infinity", True)
    assert "meet in ∞2" in user.text
    user.enter("First line", "∞")
    user.enter("Second line", "AC")
    assert "meet in ∞1" in user.text
    user.enter("Add the points at infinity", False)
    assert "Tap one more line" in user.text


def test_any_two_cards_of_the_fano_plane_are_joined_by_their_match(stop_at):
    user = stop_at(3)
    pack = stop(user).pack
    for a, b in combinations(range(7), 2):
        tap(user, "point", a, b)
        (shared,) = set(pack.cards[a]) & set(pack.cards[b])
        assert f"“card {b + 1}” are on one line: {pack.symbols[shared].name}." in user.text
    user.enter("Duality", True)
    assert f"“{pack.symbols[6].name}” are on one line: card 3." in user.text


def test_the_lines_of_the_fano_picture_run_through_their_points(stop_at):
    spots = stop_at(3).drawing("geometry").spots
    middles = {
        s.target.number: (s.x + s.width / 2, s.y + s.height / 2)
        for s in spots
        if s.target.kind == "point"
    }
    for number, points in enumerate(projective_plane(2)):
        along = [spot for spot in spots if spot.target == Pick("line", number)]
        assert tuple(p for p in middles if any(s.holds(*middles[p]) for s in along)) == points


@pytest.mark.parametrize("order", [3, 4, 5, 7])
def test_two_lines_of_a_larger_plane_meet_in_one_point(stop_at, order):
    user = stop_at(4)
    user.click("Order 3" if order == 3 else str(order))
    tap(user, "line", 2, 12)
    (point,) = set(projective_plane(order)[2]) & set(projective_plane(order)[12])
    assert f"meet in one point: card {point + 1}." in user.text


def test_swapping_rows_and_columns(stop_at):
    user = stop_at(5)
    tap(user, "line", 0, 4)
    assert "Edges 1 and 5 have swapped numbers" in user.text
    user.click("Order 2")
    tap(user, "line", 0, 1)
    assert stop(user).pack.cards[:2] == ((0, 3, 4), (0, 1, 2))
    tap(user, "point", 0)
    user.click(stop(user).pack.symbols[6].name)
    assert stop(user).pack.cards[:2] == ((6, 3, 4), (6, 1, 2))
    assert "have changed places on every card. Any two cards still have one match." in user.text


def test_brute_force_works_then_sticks_and_the_field_takes_over(stop_at):
    user = stop_at(6)
    assert "Card 3 skips symbol 4: a second match with card 2." in user.text
    user.click("Next cell")
    assert "Card 3 skips symbol 5" in user.text
    user.click("Run")
    assert "It works: all 7 cards are full." in user.text
    for order, stuck, retried in [
        ("5", "of 31", "works, after"),
        ("7", "16 of 57", "Stopped after"),
    ]:
        user.click(order)
        user.click("Run")
        assert f"{stuck} cards are full" in user.text
        user.click("Take symbols back")
        assert retried in user.text
    user.click("Use a field")
    assert stop(user).deck == projective_plane(7)


def test_a_run_is_animated_and_stops_when_the_page_is_left(stop_at):
    user = stop_at(6)
    user.host.reduced_motion = False
    user.click("Run")
    user.host.settle(0.5)
    filled = stop(user).deck
    user.go("dobble/play")
    user.host.settle(60)
    assert stop(user).deck == filled
    assert filled[2] and not filled[6]  # noqa: PT018


def test_the_counts(stop_at):
    user = stop_at(7)
    assert "7 × 7 + 8 = 57" in user.text
    assert "1,652,411,475" in user.text
    user.click("The print sheet")
    assert "60 − 5 = 55" in user.text
    user = stop_at(8)
    for order, said in {6: "No plane of order 6", 10: "Lam", 9: "field with 9 elements"}.items():
        user.tap("geometry", user.spot("geometry", order))
        assert said in user.text


@pytest.mark.parametrize(
    ("place", "option"),
    [(1, "Order 3"), (2, "Order 3"), (3, None), (4, "7"), (5, "Order 3"), (7, "The print sheet")],
)
def test_on_a_phone_every_target_fits_a_finger(stop_at, place, option):
    user = stop_at(place)
    user.room = Size(336, 526)
    if option:
        user.click(option)
    drawing = user.drawing("geometry")
    large = [spot for spot in drawing.spots if min(spot.width, spot.height) >= 40]
    hits = (drawing.spot_at(s.x + s.width / 2, s.y + s.height / 2) for s in large)
    assert {spot.target for spot in hits} == {spot.target for spot in drawing.spots}
