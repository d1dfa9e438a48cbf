"""The board that all modes share: pegs by click, drag and key, on any board in any room."""

from itertools import combinations

import pytest

from pycore.drawing import Size
from pycore.mastermind.rules import MAX_COLOURS
from web.views.mastermind.board.palette import BLANK, KEYS, PAINTS
from web.views.mastermind.board.scene import ROWS_IN_VIEW, Hole, LinePins
from web.views.mastermind.board.spots import SUBMIT

PHONE, DESKTOP = Size(336, 524), Size(872, 584)


def test_clicks_fill_the_row_and_the_tick_guesses(player_at):
    player = player_at("play")
    player.hide("0123")
    for colour in (0, 5, 1, 1):
        player.touch(colour)
    player.touch(Hole(0, 1))
    assert "Open row: Red, Empty, Yellow, Yellow. Next peg: place 2." in player.text
    player.touch(0)
    player.touch(SUBMIT)
    assert "Row 1: Red, Red, Yellow, Yellow. 1 black, 1 white." in player.text


def test_dragging_places_swaps_removes_and_copies(player_at):
    player = player_at("play")
    player.hide("5555")
    player.submit("0123")
    player.carry(4, Hole(1, 2))
    player.carry(Hole(0, 0), Hole(1, 3))
    assert player.draft.pegs == (None, None, 4, 0)
    player.carry(Hole(1, 2), Hole(1, 3))
    player.carry(Hole(1, 2), Hole(1, 0))
    assert player.draft.pegs == (0, None, None, 4)
    player.drag("board", player.spot("board", Hole(1, 0)), (1, 1))
    player.carry(2, Hole(0, 0))
    player.touch(Hole(0, 1))
    assert player.draft.pegs == (None, 1, None, 4)
    assert player.rows == [((0, 1, 2, 3), (0, 0))]


def test_a_carried_peg_is_drawn_and_a_broken_off_drag_changes_nothing(player_at):
    player = player_at("play")
    still = player.drawing("board")
    player.point("board", "down", player.spot("board", 0), pressed=True)
    player.point("board", "move", player.spot("board", Hole(0, 0)), pressed=True)
    assert len(player.drawing("board").shapes) == len(still.shapes) + 1
    player.point("board", "leave", player.spot("board", Hole(0, 0)))
    assert player.drawing("board") == still


@pytest.mark.parametrize(
    ("keys", "pegs"),
    [
        ("1 2 Backspace", (0, None, None, None)),
        ("1 2 3 4 Backspace Backspace 6", (0, 1, 5, None)),
        ("1 2 3 4 5 6", (4, 5, 2, 3)),
        ("ArrowLeft ArrowUp ArrowLeft ArrowDown ArrowDown", (None, None, 1, 5)),
        ("1 2 ArrowLeft ArrowLeft Delete", (None, 1, None, None)),
        ("1 2 Escape 7 x b Tab Backspace", (None, None, None, None)),
    ],
)
def test_keys(player_at, keys, pegs):
    player = player_at("play")
    player.press("board", *keys.split())
    assert player.draft.pegs == pegs


def test_keys_within_one_frame_all_count(player_at):
    player = player_at("play")
    stale = player.canvas("board")
    player.canvas = lambda _: stale
    player.type("0123")
    assert player.draft.pegs == (0, 1, 2, 3)


def test_an_unfinished_row_is_refused_and_kept(player_at):
    player = player_at("play")
    player.submit("01")
    assert "every hole" in player.notice
    player.submit("23")
    assert (player.notice, player.rows[0][0]) == (None, (0, 1, 2, 3))


def test_the_tray_is_there_as_buttons_too(player_at):
    player = player_at("helper")
    for name in ("Red", "Red", "Blue", "Green", "Add a black pin", "Add a white pin", "Add row"):
        player.click(name)
    assert player.rows == [((0, 0, 3, 2), (1, 1))]


def test_pins_by_click_and_drag_never_outnumber_the_pegs(player_at):
    player = player_at("helper")
    player.carry("white", LinePins(0))
    for _ in range(6):
        player.touch("black")
    assert player.draft.feedback == (3, 1)
    player.touch(LinePins(0))
    player.press("board", "B", shift=True)
    assert player.draft.feedback == (2, 0)


def test_wide_boards_count_their_pins(player_at):
    player = player_at("helper")
    player.set_board(8, 2)
    player.type("", black=2, white=4)
    player.touch(LinePins(0, "black"))
    assert player.draft.feedback == (1, 4)


@pytest.mark.parametrize("room", [PHONE, DESKTOP])
@pytest.mark.parametrize(("pegs", "colours"), [(1, 2), (2, 20), (4, 6), (7, 9), (12, 2), (12, 20)])
def test_every_board_fits_its_room(player_at, room, pegs, colours):
    player = player_at("helper")
    player.host.settle = lambda: None  # the look does not wait for the solver
    player.room = room
    player.set_board(pegs, colours)
    drawing = player.drawing("board")
    assert drawing.size.width <= room.width
    assert drawing.size.height <= room.height + 1
    for spot in drawing.spots:
        assert 0 <= spot.x <= drawing.size.width - spot.width
        assert 0 <= spot.y <= drawing.size.height - spot.height
        assert drawing.spot_at(spot.x + spot.width / 2, spot.y + spot.height / 2) is spot
    tray = [spot for spot in drawing.spots if isinstance(spot.target, int | str)]
    assert len(tray) == colours + 2
    assert min(spot.width for spot in tray) >= 40


def test_on_a_phone_empty_rows_give_way_to_pegs_that_a_finger_hits(player_at):
    player = player_at("play")
    player.room = PHONE
    assert min(spot.width for spot in player.drawing("board").spots) >= 38


@pytest.mark.parametrize("pegs", range(5, 13))
def test_on_a_phone_each_hole_of_the_open_row_is_large_enough_for_a_finger(player_at, pegs):
    player = player_at("helper")
    player.host.settle = lambda: None
    player.room = PHONE
    player.set_board(pegs, 6)

    def touch_largest(target):
        spots = [spot for spot in player.drawing("board").spots if spot.target == target]
        spot = max(spots, key=lambda spot: spot.width)
        assert min(spot.width, spot.height) >= 38
        player.tap("board", (spot.x + spot.width / 2, spot.y + spot.height / 2))

    for place in reversed(range(pegs)):
        touch_largest(Hole(0, place))
        touch_largest(place % 6)
    player.type("", black=2)
    touch_largest(LinePins(0, "black" if pegs > 6 else None))
    assert player.draft.finished() == (tuple(place % 6 for place in range(pegs)), (1, 0))


def test_a_long_game_shows_its_latest_rows_and_scrolls_to_the_others(player_at):
    player = player_at("play")
    player.enter("Limit the tries", False)
    player.hide("5555")
    for _ in range(ROWS_IN_VIEW + 5):
        player.submit("0123")
    assert "Row 5:" not in player.text
    player.enter("Earlier rows", 0)
    assert "Row 1:" in player.text
    player.type("5")
    assert player.spot("board", Hole(ROWS_IN_VIEW + 5, 0))
    player.submit("555")
    assert "You broke the code in 36 guesses!" in player.text


def test_no_two_colours_share_a_name_a_paint_a_glyph_or_a_key():
    assert len(set(KEYS) - set("BW")) == len(PAINTS) == MAX_COLOURS
    for one, other in combinations([*PAINTS.values(), BLANK], 2):
        assert one.name != other.name
        assert one.fill != other.fill
        assert one.glyph != other.glyph


def test_the_newest_pins_fade_in_unless_motion_is_reduced(player_at):
    def moves(reduced):
        player = player_at("play")
        player.host.reduced_motion = reduced
        player.drawing("board")
        player.submit("0123")
        first = player.drawing("board")
        player.host.settle(1)
        return first != player.drawing("board")

    assert (moves(False), moves(True)) == (True, False)
