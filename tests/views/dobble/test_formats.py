"""Samples of version 1 of each stored format. They must open for good, and never be edited."""

import base64
import io
import json
import zipfile
from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from pycore.dobble.play import CENTRE
from pycore.dobble.printing.photos import Crop
from pycore.dobble.printing.pillow import PillowImaging
from pycore.errors import InputError
from pycore.jobs import finish
from tests.dobble_adapter import inside
from web.views.dobble.maker.deck_file import read_deck_job

TOKEN = (
    "1.eJw9UstugzAQ_BW0Z9MGKE2C1Hv_IY0q22wIqrGpH03TiH_vrvMQB--s1-OZMRdwvkcP3UpAj2EcLHQXmI8uugDdbi"
    "9g1M5yCTJFNzk1GgQB2ruTpdWMwzGWKhlFwGNfynnOA8Fpjb5U0hhGyQJxRfyN0EHvhuKteE-250PuxPQ77hLM3T3NTi"
    "hD8hhYD291u3KzEWWzFZtWtPX-Nkrtqq5zv6ob0bzsFwEz-k8tPe3aZAyppTrcQYhnUkisYfyjldggfCfpqY4-oYA0e3"
    "YF3UGaQFiOnA_RBkSi5PljOhwMZt2VqFhuwJjmnJ2cOU8wGCMVdHmKn2a0PH3lVybz3NiV1F_hgb7wfB1blofsCxxldl"
    "rTVXTTeVLOXN3Q0IBuwujP2VF0pOF14beMqOP4k43eYpeFKvSHlUVf4IdVtByAwzLyevjuYJATHYMT5qebXM8oOOMIzV"
    "ITWj-0Ve09lmq9bdZtvWqJMiaf_5ndStD3tOKAPGp3s8PMz-vnBrrtU7ssyz9Iq8y9"
)
DECK_JSON = """{"format": "spielraum-dobble-deck", "version": 1, "deck": {
    "photos": [{
        "name": "Oma.png", "key": "4861299b47dfb74b38c51035", "width": 3, "height": 2,
        "outline":
"808b92979a9a97928b807466566674808b92979a9a97928b808b92979a9a97928b807466566674808b92979a9a97928b",
        "likeness": "ff0000", "crop": [40, 50, 120]
    }],
    "icons": ["automobile", "crown", "light-bulb", "red-apple", "sun"],
    "text": "dog = Hund", "rows": [["dog", "Hund"]],
    "measures": {"dog": [-88, -39, 85, 52], "Hund": [-122, -39, 123, 34]},
    "per_card": 3, "cards": 5, "seed": 5, "shuffles": [[1, 1]],
    "style": {"size": 88.9, "square": false, "upright": true, "air": 10},
    "setup": {"paper": "a4", "cut_lines": false, "bleed": true, "backs": true, "key": false}
}}"""
PICTURE = (
    "iVBORw0KGgoAAAANSUhEUgAAAAMAAAACCAIAAAASFvFNAAAAEElEQVR42mP8zwAFTDAGAwATKQEDGNmoCwAAAABJRU5E"
    "rkJggg=="
)


def deck_file(about=DECK_JSON):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("deck.json", about)
        archive.writestr("pictures/4861299b47dfb74b38c51035.png", base64.b64decode(PICTURE))
    return file.getvalue()


def test_a_link_or_stored_work_of_version_1(user_at):
    user = user_at(f"dobble/cards/{TOKEN}")
    assert "The match of cards 3 and 2" in user.text
    pack = inside(user, "pack")
    largest = pack.placements(1)[0]
    assert (pack.symbols[largest.symbol].name, largest.x) == ("crown", -9.51228079605216)
    for page, words in {
        "make": "7 cards, 3 symbols each",
        "detective": "Read 3 cards",
        "geometry": "7 × 7 + 8 = 57",
        "play": "Your best time: 9.5 seconds",
    }.items():
        user.go(f"dobble/{page}")
        assert words in user.text
    assert inside(user, "session").game.piles[CENTRE] == [4, 3]


def test_a_saved_deck_of_version_1(user_at):
    user = user_at("dobble/make")
    user.drop({"my-deck.zip": deck_file()})
    design, pack = inside(user, "design"), inside(user, "pack")
    assert [symbol.name for symbol in pack.symbols[:3]] == ["Oma", "dog = Hund", "car"]
    assert (len(pack.cards), pack.style.size, pack.style.upright) == (5, 88.9, True)
    assert (design.photos[0].crop, inside(user, "absent_photos")) == (Crop(40, 50, 120), [])
    assert design.setup.backs
    assert "earlier version" not in user.text


def test_a_list_of_version_1_keeps_its_cards_until_it_is_read_again(user_at):
    about, user = json.loads(DECK_JSON), user_at("dobble/make")
    rows = [["the sun"], ["gift", "Geschenk"], ["poison", "Gift"]]
    about["deck"] |= {
        "text": "German\nthe sun\ngift - Geschenk\npoison - Gift",
        "rows": rows,
        "measures": {word: [-88, -39, 85, 52] for row in rows for word in row},
    }
    user.drop({"my-deck.zip": deck_file(json.dumps(about))})
    for each in user, user.reloaded():
        names = [symbol.name for symbol in inside(each, "symbols")]
        assert names == [
            *("Oma", "the sun", "gift = Geschenk", "car", "crown", "light bulb", "apple", "sun")
        ]
    user.click("Download PDF")
    assert user.host.downloads
    user.click("Words · 2")
    user.click("Read the list again")
    names = [symbol.name for symbol in inside(user, "symbols")]
    assert ("poison = Gift" in names, "sun" in names) == (True, False)


def test_a_damaged_deck_file_is_read_or_refused():
    data, opened = deck_file(), []

    @settings(max_examples=300, derandomize=True)
    @given(st.integers(0, len(data) - 1), st.binary(min_size=1, max_size=4))
    def try_it(place, damage):
        with suppress(InputError):
            damaged = data[:place] + damage + data[place + len(damage) :]
            design, files = finish(read_deck_job("a.zip", damaged, PillowImaging()))
            assert (design.seed, list(files.values())) == (5, [base64.b64decode(PICTURE)])
            opened.append(place)

    try_it()
    assert len(opened) >= 10  # A zip's dates and attributes do not matter.
