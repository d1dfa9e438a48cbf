"""What the reader of decks says that it left out or assumed, and how that is overruled."""

import json
from pathlib import Path

import pytest

from pycore import InputError
from pycore.dice import Dice
from pycore.dobble import check_deck, incidence_matrix, make_deck
from pycore.dobble.reading import read_listing_job
from pycore.jobs import finish

SAMPLES = Path(__file__).parents[2] / "samples" / "decks"
FANO = "sun,cat,key\nsun,owl,bee\nsun,hat,fox\ncat,owl,hat\ncat,bee,fox\nkey,owl,fox\nkey,bee,hat"


def rows(cards, separator=" "):
    return "\n".join(separator.join(map(str, card)) for card in cards)


def named(per_card):
    return [[f"s{symbol}" for symbol in card] for card in make_deck(per_card)]


def size(findings):
    return len(findings.listing.cards), findings.per_card


def overruled(text, note):
    override = note.overrides[0]
    return check_deck(text, **{override.argument: override.value})


@pytest.mark.parametrize(
    ("name", "cards", "missing", "noted"),
    [
        ("counts-partial.txt", (4, 3), 3, [(1,)]),
        ("working-notes.txt", (9, 4), 4, [tuple(range(1, 10)), (5, 6, 7, 8, 9)]),
        ("deck-latex.txt", (7, 3), 0, [(1, 9)]),
        ("deck-hash.txt", (7, 3), 0, []),
        ("broken-line.txt", (13, 4), 0, [(3, 4)]),
        ("two-decks.txt", (7, 3), 0, [(2, 3, 4), (1, 6)]),
        ("decks-by-size.json", (7, 3), 0, [(1,), (1,)]),
    ],
)
def test_samples(name, cards, missing, noted):
    findings = check_deck((SAMPLES / name).read_bytes())
    assert (findings.valid, size(findings), len(findings.missing)) == (True, cards, missing)
    assert [note.lines for note in findings.notes] == noted


def test_the_cards_that_a_counted_part_lacks():
    findings = check_deck((SAMPLES / "counts-partial.txt").read_bytes())
    assert sorted(map("".join, findings.missing)) == ["257", "347", "356"]


def test_a_first_symbol_that_few_cards_do_not_share_is_no_label():
    text = (SAMPLES / "deck-five-cards.txt").read_text()
    assert finish(read_listing_job(text)).value.cards == tuple(
        tuple(line.split(",")) for line in text.split()
    )


def test_source_code_with_comments():
    findings = check_deck((SAMPLES / "commented-source.js").read_bytes())
    assert (findings.valid, size(findings)) == (True, (7, 3))
    assert findings.listing.cards[0] == ("kite", "drum", "pear")
    assert findings.notes[0].lines[:4] == (1, 2, 3, 7)


def test_source_code_without_a_deck_is_not_called_invalid():
    with pytest.raises(InputError, match="source code"):
        check_deck(Path(json.decoder.__file__).read_bytes())


@pytest.mark.parametrize(
    "text",
    [
        FANO,
        FANO.replace("\n", "\n\n"),
        str(make_deck(4)),
        json.dumps({"cards": named(4)}, indent=1),
    ],
)
def test_a_clean_file_has_no_notes(text):
    assert check_deck(text).notes == ()


@pytest.mark.parametrize(
    ("text", "said", "otherwise"),
    [
        ("Pets\n" + FANO, "Line 1 was taken for no card, and left out: “Pets”", (8, 3)),
        (FANO + "\n# ant,elk,gnu", "Line 8 was taken for no card", (8, 3)),
        (FANO + "\nant,elk,gnu", "Line 8 shares no symbol", (7, 3)),
        (rows([n, *card] for n, card in enumerate(named(4))), "Column 1 was taken", (13, 5)),
        (rows([*card, "ok"] for card in named(4)), "Column 5 was taken", (13, 5)),
        (rows([f"{n}.", *c] for n, c in enumerate(named(4))), "“0” and the like", (13, 5)),
        (rows(zip(*named(4), strict=True)), "Each column was taken for a card", (4, 13)),
        (rows(incidence_matrix(make_deck(3))), "Each row of the matrix", (7, 3)),
        (json.dumps([["x", "y", "z"], *named(3)]), "Entry 1 of the list", (8, 3)),
        (FANO.replace("sun", "Sun", 1), "“Sun” in line 1 was taken for “sun”", (7, 3)),
        (FANO.replace("owl,bee", "owl,\nbee"), "broken over lines 2 and 3", (8, 3)),
        (FANO.replace("bee\n", "bee,"), "Line 2 holds 2 cards", (6, 3)),
        (f"{FANO}\n\n{rows(named(4))}", "There are 2 decks", (7, 3)),
    ],
)
def test_each_note_can_be_overruled(text, said, otherwise):
    findings = check_deck(text)
    (note,) = findings.notes
    assert said in str(note)
    other = overruled(text, note)
    assert (size(other), other.listing == findings.listing) == (otherwise, False)
    assert note not in other.notes


@pytest.mark.parametrize("card", ["card,image,total", "Bild,Karte,Summe", "first,deck,symbol"])
def test_no_word_makes_a_heading(card):
    findings = check_deck(f"{card}\n{card.split(',')[2]},a,b\n{card.split(',')[1]},a,c")
    assert (findings.valid, size(findings), findings.notes) == (True, (3, 3), ())


@pytest.mark.parametrize("separator", [" ", ", "])
@pytest.mark.parametrize("seed", range(12))
def test_a_misplaced_line_break_loses_no_card(seed, separator):
    dice = Dice(seed)
    lines = rows(dice.shuffled(named(8)), separator).split("\n")
    at, cut = dice.below(56), 1 + dice.below(7)
    symbols = lines[at].split(separator)
    broken = [separator.join(symbols[:cut]), separator.join(symbols[cut:])]
    joined = dice.choice([separator, " ", ""]).join(lines[at : at + 2])
    for changed, noted in (
        ([*lines[:at], *broken, *lines[at + 1 :]], (at + 1, at + 2)),
        ([*lines[:at], joined, *lines[at + 2 :]], (at + 1,)),
    ):
        findings = check_deck("\n".join(changed))
        assert (findings.valid, size(findings), findings.missing) == (True, (57, 8), [])
        assert [note.lines for note in findings.notes] == [noted]


def test_two_half_typed_cards_are_not_joined():
    cards = Dice(1).shuffled(named(8))
    cards[3], cards[4] = cards[3][:4], cards[4][4:]
    assert [fault.card for fault in check_deck(rows(cards)).faults] == [3, 4]


SEVERAL = {
    "gaps": lambda decks: "\n\n".join(map(rows, decks)),
    "titles": lambda decks: "\n".join(f"Next:\n{rows(deck, ',')}" for deck in decks),
    "labels": lambda decks: "\n\n".join(rows([n, *c] for n, c in enumerate(d)) for d in decks),
    "json": lambda decks: json.dumps([{"name": "x", "cards": deck} for deck in decks], indent=1),
    "python": lambda decks: "\n".join(f"deck{n} = {deck}" for n, deck in enumerate(decks)),
    "markdown": lambda decks: "".join(f"## A deck\n\n```\n{rows(d)}\n```\n\n" for d in decks),
}


@pytest.mark.parametrize("sizes", [(3, 4, 5), (8, 3), (6, 6), (9, 8)])
@pytest.mark.parametrize("form", SEVERAL)
def test_each_of_several_decks_can_be_chosen(form, sizes):
    decks = [named(per_card) for per_card in sizes]
    text = SEVERAL[form](decks)
    findings = check_deck(text)
    assert (findings.valid, findings.per_card) == (True, max(sizes))
    assert f"There are {len(sizes)} decks" in str(findings.notes[0])
    for number, deck in enumerate(decks, 1):
        assert list(map(list, check_deck(text, deck=number).listing.cards)) == deck
    assert not check_deck(text, deck=0).valid
    with pytest.raises(InputError, match="no deck 4"):
        check_deck(text, deck=4)


@pytest.mark.parametrize("order", [4, 6, 8, 9])
@pytest.mark.parametrize("write", [lambda piles: "\n\n".join(map(rows, piles)), json.dumps])
def test_the_piles_of_a_wrong_deck_are_not_taken_for_decks(order, write):
    steps = range(order)
    piles = [
        [[f"m{m}", *(f"{x}_{(m * x + b) % order}" for x in steps)] for b in steps] for m in steps
    ]
    findings = check_deck(write(piles))
    assert (findings.valid, size(findings)) == (False, (order * order, order + 1))


@pytest.mark.parametrize("bracket", "[]")
def test_a_card_that_lost_a_bracket_is_still_a_card(bracket):
    lines = [f"{list(card)}," for card in make_deck(4)]
    lines[5] = lines[5].replace(bracket, "")
    findings = check_deck("deck = [\n" + "\n".join(lines) + "\n]")
    assert (findings.valid, size(findings)) == (True, (13, 4))


def test_a_skipped_line_is_neither_read_nor_noted():
    findings = check_deck("Pets\n" + FANO, skip=[1, 8])
    assert (findings.missing, findings.notes) == ([("key", "bee", "hat")], ())


def test_a_card_of_punctuation_is_no_ruled_line():
    findings = check_deck(rows(["+-*=~ab"[symbol] for symbol in card] for card in make_deck(3)))
    assert (findings.valid, size(findings), findings.notes) == (True, (7, 3), ())


def test_a_remark_on_its_own_line_inside_a_card_is_named():
    lines = (SAMPLES / "commented-source.js").read_text().splitlines()
    lines.insert(41, "see the other side")
    assert any(42 in note.lines for note in check_deck("\n".join(lines)).notes)
