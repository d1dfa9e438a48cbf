import cmath
import math
from collections import Counter, defaultdict
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pycore.dice import Dice
from pycore.dobble import is_deck
from pycore.dobble.printing.imposition import slots
from pycore.dobble.printing.outline import DIRECTIONS, area, around, corners, disc
from pycore.dobble.printing.pack import GAP, LETTER_RADIUS, Face, Pack, Style, Symbol, deal
from pycore.dobble.printing.shapes import CARD_SHAPES, PolygonCard
from pycore.dobble.printing.sheets import PAPERS, PrintSetup, single_cards
from pycore.errors import InputError
from pycore.imaging import Box


def box(width, height):
    return Box(-width / 2, -height / 2, width / 2, height / 2).corners


def symbol(*polygons):
    return Symbol("", tuple(Face((), around(polygon)) for polygon in polygons))


def assorted(count):
    dice = Dice(count)
    return [symbol(box(256, dice.uniform(90, 256))) for _ in range(count)]


def on_card(polygon, placed):
    cos, sin = math.cos(math.radians(placed.turn)), math.sin(math.radians(placed.turn))
    turned = [complex(x, y) * complex(cos, sin) for x, y in polygon]
    return [complex(placed.x, placed.y) + placed.scale * point for point in turned]


def distance(one, other):
    """Of two convex polygons: the widest gap along a side's normal or from corner to corner."""
    sides = [1j * (p[i] - p[i - 1]) for p in (one, other) for i in range(len(p))]
    axes = [axis / abs(axis) for axis in sides + [b - a for a in one for b in other] if axis]
    return max(
        min((b / axis).real for b in other) - max((a / axis).real for a in one)
        for axis in axes + [-axis for axis in axes]
    )


def size(placed):
    return placed.scale * math.sqrt(area(placed.face.outline))


def filled(pack):
    covered = sum(size(p) ** 2 for card in range(len(pack.cards)) for p in pack.placements(card))
    return covered / len(pack.cards) / pack.style.card.area


lengths = st.integers(2, 3000)
polygons = st.builds(box, lengths, lengths) | st.builds(
    lambda width, height: box(width, height)[:3], lengths, lengths
)
styles = st.builds(
    Style,
    st.sampled_from([40, 85, 180]),
    st.sampled_from(list(CARD_SHAPES)),
    st.booleans(),
    st.sampled_from([0, 40]),
    margin=st.sampled_from([0, 3, 10]),
    copies=st.sampled_from([1, 2]),
)
# How far a point is inside a card that is `2 * r` wide.
DEPTHS = {
    "round": lambda p, r: r - abs(p),
    "square": lambda p, r: r - max(abs(p.real), abs(p.imag)),
    "hexagon": lambda p, r: r - max((p * cmath.rect(1, math.tau * n / 6)).real for n in range(6)),
    "poker": lambda p, r: min(r - abs(p.real), r * 3.5 / 2.5 - abs(p.imag)),
    "bridge": lambda p, r: min(r - abs(p.real), r * 3.5 / 2.25 - abs(p.imag)),
}


@settings(max_examples=40)
@given(st.lists(polygons, min_size=1, max_size=18), styles, st.integers(0, 999))
def test_any_shapes_keep_the_gap_and_the_margin(shapes, style, seed):
    pack = Pack([tuple(range(len(shapes)))], [symbol(shape) for shape in shapes], style, seed)
    assert all(placed.scale > 0 for placed in pack.placements(0))
    placed = [on_card(shapes[placed.symbol], placed) for placed in pack.placements(0)]
    depth, letter = DEPTHS[style.shape], complex(*style.letter_centre)
    for point in (point for polygon in placed for point in polygon):
        assert depth(point, style.size / 2) >= style.margin - 1e-6
    if style.copies > 1:
        assert depth(letter, style.size / 2) >= style.margin + LETTER_RADIUS - 1e-6
        assert all(distance([letter], each) >= LETTER_RADIUS + GAP - 1e-6 for each in placed)
    assert all(distance(a, b) >= GAP - 1e-6 for a, b in combinations(placed, 2))


@given(st.lists(st.tuples(st.integers(-99, 99), st.integers(-99, 99)), min_size=1))
def test_an_outline_is_the_reach_of_its_points(points):
    for reach, (dx, dy) in zip(around(points), DIRECTIONS, strict=True):
        assert -1e-6 < reach - max(1, *(x * dx + y * dy for x, y in points)) <= 1


def test_a_shape_that_is_higher_than_wide_needs_only_its_entry(monkeypatch):
    monkeypatch.setitem(CARD_SHAPES, "oblong", PolygonCard("Oblong", 60, ((0, 1), (90, 1.4))))
    shapes = [box(100, 60 + 10 * n) for n in range(8)]
    pack = Pack([tuple(range(8))], [symbol(shape) for shape in shapes], Style(shape="oblong"))
    points = [p for placed in pack.placements(0) for p in on_card(shapes[placed.symbol], placed)]
    assert max(abs(point.real) for point in points) <= 30 - 3 + 1e-6
    assert 35 < max(abs(point.imag) for point in points) <= 42 - 3 + 1e-6
    assert single_cards(pack, PrintSetup(bleed=True))["card-1"].size == (66, 90)
    assert len(PrintSetup().slots(pack.style)) == 3 * 3


def cards_on_a_sheet(style, bleed, paper):
    edge = [complex(*corner) for corner in style.card.grown(bleed).corners]
    return [
        [complex(x, y) + corner * cmath.rect(1, math.radians(turn)) for corner in edge]
        for x, y, turn in slots(style.card, bleed, PAPERS[paper])
    ]


@pytest.mark.parametrize(
    ("shape", "size", "bleed", "paper", "count"),
    [
        ("round", None, 0, "a4", 6),
        ("round", None, 3, "letter", 5),  # staggered; 4 in rows
        ("round", 50.8, 0, "letter", 19),  # 15 in rows
        ("square", 65, 0, "a4", 12),
        ("hexagon", None, 0, "a4", 6),
        ("hexagon", None, 0, "letter", 6),
        ("hexagon", 75, 0, "a4", 8),
        ("hexagon", 85, 0, "a4", 6),  # 5 as a honeycomb
        ("hexagon", None, 3, "a4", 6),
        ("hexagon", 100, 0, "a4", 4),
        ("round", 65, 0, "a4", 12),  # three to a row, slightly staggered
        ("poker", None, 0, "a4", 9),
        ("poker", None, 3.048, "a4", 8),  # turned; 4 upright
        ("bridge", None, 0, "letter", 9),  # one row upright and three turned; 8 otherwise
    ],
)
def test_a_sheet_holds_as_many_cards_as_fit(shape, size, bleed, paper, count):
    assert len(slots(Style(size, shape).card, bleed, PAPERS[paper])) == count


@settings(max_examples=40)
@given(
    st.sampled_from(list(CARD_SHAPES)),
    st.integers(45, 115),
    st.sampled_from([0, 3]),
    st.sampled_from(list(PAPERS)),
)
def test_cards_on_a_sheet_do_not_overlap_and_keep_off_its_edge(shape, size, bleed, paper):
    cards, (width, height) = cards_on_a_sheet(Style(size, shape), bleed, paper), PAPERS[paper]
    for point in (point for card in cards for point in card):
        assert min(point.real, point.imag, width - point.real, height - point.imag) > 6.499
    for one, other in combinations(cards, 2):
        centres_apart = abs(sum(one) - sum(other)) / len(one)
        apart = centres_apart - size - 2 * bleed if shape == "round" else distance(one, other)
        assert apart > -1e-5


@pytest.mark.parametrize(("size", "paper"), [(60, "a4"), (None, "a4")])
def test_hexagons_share_their_edges(size, paper):
    cards = cards_on_a_sheet(Style(size, "hexagon"), 0, paper)
    for card in cards:
        shared = [sum(abs(a - b) < 1e-5 for a in card for b in other) for other in cards]
        assert set(shared) == {0, 2, 6}


def test_an_outline_has_the_area_of_its_shape():
    assert area(around(box(400, 100))) == pytest.approx(40_000, rel=1e-6)
    assert area(disc(100)) == pytest.approx(math.pi * 100**2, rel=0.002)
    assert max(x for x, _ in corners(around(box(400, 100)))) == pytest.approx(200)


@pytest.fixture(scope="module")
def eights():
    return deal(assorted(57), None, None, Style(), 0)


def test_sizes_vary_on_each_card_and_for_each_symbol(eights):
    of_symbol, turns = defaultdict(list), set()
    for card in range(57):
        sizes = [size(placed) for placed in eights.placements(card)]
        assert 1.5 < max(sizes) / min(sizes) < 3.2
        for placed in eights.placements(card):
            of_symbol[placed.symbol].append(size(placed))
            turns.add(placed.turn)
    assert min(max(sizes) / min(sizes) for sizes in of_symbol.values()) > 1.25
    assert len(turns) > 40


def test_six_symbols_fill_a_card_as_well_as_eight(eights):
    assert filled(deal(assorted(31), 6, None, Style(), 0)) > 0.95 * filled(eights)


def test_upright_symbols_are_not_turned():
    pack = deal(assorted(13), None, None, Style(upright=True), 0)
    assert {placed.turn for card in range(13) for placed in pack.placements(card)} == {0}


def test_air_makes_the_symbols_smaller():
    dense, airy = (deal(assorted(13), None, None, Style(air=air), 0) for air in (0, 20))
    assert filled(airy) == pytest.approx(filled(dense) * 0.8**2)


@pytest.mark.parametrize(("length", "count"), [(5, 3), (5, 8), (10, 6), (10, 8)])
def test_thin_shapes_cover_more_than_circles_round_them_could(length, count):
    pack = Pack([tuple(range(count))] * 6, [symbol(box(100 * length, 100))] * count)
    # They fill 24% and 13% of the circle around them.
    assert filled(pack) > 0.44


def test_a_seed_settles_the_layout():
    def layout(seed):
        pack = Pack([tuple(range(8))], assorted(8), seed=seed)
        return [(placed.symbol, placed.x, placed.y, placed.turn) for placed in pack.placements(0)]

    assert layout(1) != layout(2)
    # To the last digit, on every machine. Links and saved decks count on it.
    assert layout(1)[0] == (0, 24.94010537292674, -4.297925570699549, 262.5)


def test_square_cards_are_laid_out_as_in_saved_decks():
    symbols = [symbol(box(256, 100 + 20 * n)) for n in range(8)]
    largest = Pack([tuple(range(8))], symbols, Style(shape="square"), 1).placements(0)[0]
    assert largest[2:] == (2.5902097628204945, -7.570883925026816, 0.21083561205940768, 90)


def test_a_reshuffle_changes_one_card():
    before = deal(assorted(7), None, None, Style(), 0)
    after = Pack(before.cards, before.symbols, shuffles={2: 1})
    assert [c for c in range(7) if before.placements(c) != after.placements(c)] == [2]


def test_most_matches_of_symbols_with_two_faces_need_translating():
    pack = deal([symbol(box(90, 90), box(99, 30))] * 13, None, None, Style(), 0)
    faces = [{placed.symbol: placed.face for placed in pack.placements(c)} for c in range(13)]
    differ = [a[s] != b[s] for a, b in combinations(faces, 2) for s in a.keys() & b.keys()]
    assert Counter(differ) == {True: 52, False: 26}


@pytest.mark.parametrize("count", [6, 7, 12, 20, 40, 54, 56, 62, 100])
def test_any_count_of_symbols_makes_a_deck(count):
    pack = deal([symbol(box(9, 9))] * count, None, None, Style(), 0)
    assert is_deck(pack.cards)
    assert {s for card in pack.cards for s in card} == set(range(len(pack.symbols)))
    assert not set.intersection(*map(set, pack.cards))


def test_too_few_symbols_are_told_how_many_it_takes():
    with pytest.raises(InputError, match="at least 21 symbols, and there are 20"):
        deal(assorted(20), 8, None, Style(), 0)
