from statistics import mean

import pytest

from bench.dobble_print import coverage, silhouettes
from pycore.dobble import is_deck
from pycore.dobble.piles import BOXES
from pycore.dobble.printing.pack import name_key
from pycore.dobble.printing.pillow import PillowImaging
from pycore.language import LANGUAGES
from web.site.dependencies import NODE_MODULES
from web.views.dobble.pictures import (
    OUTLINES,
    THEMES,
    all_pictures,
    built_in_pack,
    by_name,
    catalogue,
    picture_for,
    picture_named,
)
from web.views.dobble.site_files import outline_table


def test_there_are_pictures_enough_for_order_17_in_themes():
    assert len(catalogue()) == 307
    assert {picture.theme for picture in list(catalogue().values())[:7]} == set(THEMES)


def test_each_name_in_either_language_finds_its_own_picture():
    for picture in all_pictures().values():
        assert [by_name()[name_key(picture.names[code])] for code in LANGUAGES] == [picture] * 2
    assert picture_named("KAKTUS").name == "cactus"
    assert picture_named("philosophy") is None


def test_the_classic_box_has_pictures_and_those_added_for_it_stay_out_of_decks():
    assert all(map(picture_named, BOXES["classic"].symbols))
    assert (picture_for("igloo"), picture_for("a dog").icon) == (None, "dog-face")


def test_the_table_of_outlines_is_what_its_command_makes():
    assert OUTLINES.read_text("utf-8") == outline_table(NODE_MODULES, PillowImaging())


@pytest.mark.parametrize("order", range(2, 18))
def test_each_order_has_a_deck_of_distinct_pictures(order):
    pack = built_in_pack(order)
    assert is_deck([[pack.symbols[symbol].faces for symbol in card] for card in pack.cards])
    assert len(pack.cards[0]) == order + 1


def test_silhouettes_cover_more_of_a_card_than_in_the_retail_game():
    shares = coverage(built_in_pack(7), silhouettes())
    assert mean(shares) >= 0.43
    assert min(shares) >= 0.36
