import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pycore import InputError
from pycore.dice import Dice
from pycore.dobble import check_deck, make_deck
from pycore.dobble.reading import read_listing_job
from pycore.jobs import finish

WORDS = (
    "sun moon star cat dog fish tree leaf key bell boat car hat Käse egg owl fox bee cup pen map"
)
NAMES = WORDS.split()
SPACED = [f"{name} one" if number % 3 == 0 else name for number, name in enumerate(NAMES)]
DIGITS = [str(number) for number in range(21)]


def deck(names, count=19):
    return [[names[symbol] for symbol in card] for card in make_deck(5)[-count:]]


def rows(cards, separator=","):
    return "\n".join(separator.join(map(str, card)) for card in cards)


def labelled(cards, label="{}"):
    return [[label.format(number), *card] for number, card in enumerate(cards, 1)]


def columns(cards):
    return [list(column) for column in zip(*cards, strict=True)]


def noted(cards, *note):
    return [[*card, *note] if number % 4 == 1 else card for number, card in enumerate(cards)]


def marks(cards, yes="x", no=""):
    names = sorted({symbol for card in cards for symbol in card})
    return [names, *([yes if name in card else no for name in names] for card in cards)]


def named_matrix(cards, *signs):
    names, *body = marks(cards, *signs)
    return [["card", *names], *labelled(body)]


HEADING = ["Card", *(f"Symbol {number}" for number in range(1, 6))]

ANY_NAMES = {
    "commas": rows,
    "commas and spaces": lambda cards: rows(cards, ", "),
    "semicolons": lambda cards: rows(cards, ";"),
    "tabs": lambda cards: rows(cards, "\t"),
    "bars": lambda cards: rows(cards, " | "),
    "slashes": lambda cards: rows(cards, "/"),
    "dashes": lambda cards: rows(cards, " - "),
    "aligned": lambda cards: rows([[f"{s:12}" for s in card] for card in cards], ""),
    "mixed separators": lambda cards: rows(cards[:9]) + "\n" + rows(cards[9:], ";"),
    "quoted": lambda cards: rows([[f'"{s}"' for s in card] for card in cards], " "),
    "trailing cells": lambda cards: rows([[*card, "", ""] for card in cards]),
    "empty rows": lambda cards: rows(cards).replace("\n", "\n\n,,,,\n"),
    "title": lambda cards: "My deck\nCounted on Friday, twice\n\n" + rows(cards) + "\nThe end",
    "heading": lambda cards: rows([HEADING[1:], *cards]),
    "ordinals": lambda cards: rows([["first", "second", "third", "fourth", "fifth"], *cards]),
    "lettered heading": lambda cards: rows(["ABCDE", *cards]),
    "numbered": lambda cards: rows(labelled(cards)),
    "heading and labels": lambda cards: rows([HEADING, *labelled(cards, "Card {}")]),
    "named cards": lambda cards: rows([["z" * n + "q", *card] for n, card in enumerate(cards)]),
    "labels with a colon": lambda cards: rows(
        labelled([[rows([c])] for c in cards], "Card {}:"), " "
    ),
    "numbered list": lambda cards: rows(labelled([[rows([c])] for c in cards], "{}."), " "),
    "labels last": lambda cards: rows(row[::-1] for row in (HEADING, *labelled(cards))),
    "labels last, no heading": lambda cards: rows(r[::-1] for r in labelled(cards, "no. {}")),
    "numbers last": lambda cards: rows(row[::-1] for row in labelled(cards)),
    "pandas": lambda cards: rows([["", *range(5)], *([n, *c] for n, c in enumerate(cards))]),
    "numbered columns": lambda cards: rows([["Card", *range(1, 6)], *labelled(cards)]),
    "the deck's name": lambda cards: rows(["classic", *row] for row in labelled(cards)),
    "bullets": lambda cards: "\n".join(f"- {rows([card], ', ')}" for card in cards),
    "sentences": lambda cards: "\n".join(f"{rows([c[:-1]], ', ')} and {c[-1]}" for c in cards),
    "arabic commas": lambda cards: rows(cards, "، "),
    "each on two lines": lambda cards: "\n".join(rows([c[:3], c[3:]]) for c in cards),
    "printed on one line": str,
    "printed and wrapped": lambda cards: "deck = " + str([*map(tuple, cards)]).replace(",", ",\n"),
    "json with a comment": lambda cards: f"// mine\n{json.dumps(cards, indent=1)}",
    "ruled": lambda cards: rows(cards).replace("\n", "\n-----------\n"),
    "markdown": lambda cards: rows(
        [["", *row, ""] for row in (HEADING, ["---"] * 6, *labelled(cards))], " | "
    ),
    "comments": lambda cards: "# my deck\n" + rows(cards).replace("\n", "  # seen, twice\n"),
    "notes apart": lambda cards: rows(noted(cards, "", "bent")),
    "notes in words": lambda cards: rows(noted(cards, "has a bent corner")),
    "notes under a heading": lambda cards: rows([[*HEADING[1:], "Notes"], *noted(cards, "bent")]),
    "notes on the left": lambda cards: rows(
        ["" if n % 5 else f"pile {n}", *card] for n, card in enumerate(cards)
    ),
    "json with counts": lambda cards: json.dumps({"cards": len(cards), "deck": cards}),
    "ticked off": lambda cards: rows([[*card, "ok"] for card in cards]),
    "columns": lambda cards: rows(columns(cards)),
    "columns with labels": lambda cards: (
        "Deck\n" + rows(columns([HEADING, *labelled(cards, "Card {}")]))
    ),
    "paragraphs": lambda cards: "\n\n".join(map("\n".join, cards)),
    "printed lists": lambda cards: "\n".join(map(str, cards)),
    "printed tuples": lambda cards: "[" + ",\n ".join(str(tuple(card)) for card in cards) + "]",
    "json": json.dumps,
    "json object": lambda cards: json.dumps({"order": 4, "cards": cards}, indent=1),
    "json by label": lambda cards: json.dumps({f"c{n}": card for n, card in enumerate(cards)}),
    "json records": lambda cards: json.dumps(
        {"deck": [{"id": n, "symbols": card} for n, card in enumerate(cards)]}
    ),
    "json of named symbols": lambda cards: json.dumps(
        [[{"id": n, "name": name} for n, name in enumerate(card)] for card in cards], indent=1
    ),
    "json of strings": lambda cards: json.dumps([", ".join(card) for card in cards]),
    "json in piles": lambda cards: json.dumps([cards[:6], cards[6:]]),
    "json with comments": lambda cards: json.dumps({"deck": cards}).replace("],", "], // seen\n"),
    "javascript": lambda cards: (
        "import { a, b, c, d, e } from './x';\n/* [1, 2, 3],\n [1, 4, 5] */\nconst deck = [\n"
        + "".join(f"  {{ id: {n}, pictures: {c} }}, // it's {n}\n" for n, c in enumerate(cards))
        + "];\nfunction f(a, b) {\n  return g(a, b) + g(b, a);\n}"
    ),
    "python": lambda cards: (
        f'"""My deck."""\nimport os\nimport re\nimport sys\nNAMES = {sorted(set().union(*cards))}\n'
        + "".join(f"deck.append({card})  # card {n}\n" for n, card in enumerate(cards))
        + f"#deck.append({cards[0]})\nfor card in deck:\n    print(card, a, b, c, d)"
    ),
    "c": lambda cards: (
        "#include <stdio.h>\nstatic const char *deck[21][5] = {\n"
        + "".join(f"  {{{json.dumps(card)[1:-1]}}}, /* one, more */\n" for card in cards)
        + "};\nint main(void) {\n  return 0;\n}"
    ),
    "c without inner braces": lambda cards: (
        f"#include <stdio.h>\n\nint deck[] = {{\n{rows([*c, ''] for c in cards)}\n}};\n"
        "int main(void) {\n  return 0;\n}"
    ),
    "c sharp": lambda cards: "var deck = new List<Card>() {\n@};".replace(
        "@",
        "".join(
            "new Card {\n" + ",\n".join(f'p{n} = "{s}"' for n, s in enumerate(card)) + "},\n"
            for card in cards
        ),
    ),
    "a string in python": lambda cards: (
        f'import sys\n\nDECK = """\n{rows(cards)}\n"""\n\ndef f(a, b, c, d, e):\n    return a'
    ),
    "latex": lambda cards: (
        "\\documentclass{article}\n% mine\n\\begin{document}\nAll of them, as counted.\n"
        "\\begin{tabular}{|l|l|}\n\\hline\n"
        + "".join(f"\\textbf{{{n}}}&{rows([c], '&')}\\\\ \\hline\n" for n, c in enumerate(cards))
        + "\\end{tabular}\n\\end{document}"
    ),
    "latex macros": lambda cards: "\n".join(f"\\card{{{rows([c], '}{')}}}" for c in cards),
    "a readme": lambda cards: (
        "# Dobble\n\nOne, two, three, four, five\nSee [this](x) too :)\n\n## Use\n\n"
        f"Run it, then look.\n\n```\n{rows(cards, ', ')}\n```\n\nRed, green, blue, pink, grey\n"
    ),
    "matrix": lambda cards: rows(named_matrix(cards)),
    "matrix of digits": lambda cards: rows(named_matrix(cards, "1", "0"), ";"),
    "matrix turned": lambda cards: "symbol / " + rows(columns(named_matrix(cards, "X", "")), "\t"),
    "matrix with totals": lambda cards: rows(
        [[*row, "5" if n else "Total"] for n, row in enumerate(named_matrix(cards))]
        + [["Total", *"45" * 10, "5", "95"]]
    ),
}
SINGLE_WORDS = {
    "spaces": lambda cards: rows(cards, " "),
    "spaces and labels": lambda cards: rows(labelled(cards, "Card {}"), " "),
    "spaces and numbers": lambda cards: rows(labelled(cards), " "),
    "spaces and a title": lambda cards: "Dobble deck of order 4\n" + rows(cards, " "),
    "spaces and notes": lambda cards: rows(noted(cards, "(bent, old)"), " "),
    "a sentence as long as a card": lambda cards: rows(cards, " ") + "\nI counted them all twice.",
    "counts of the full deck first": lambda cards: "21 5\n" + rows(cards, " "),
    "workings after a bar": lambda cards: rows([[*card, "| 0 1"] for card in cards], " "),
    "a note of one word": lambda cards: rows(noted(cards, "(bent)"), " "),
    "numpy": lambda cards: "[[" + rows(cards, " ").replace("\n", "]\n [") + "]]",
    "counts first": lambda cards: f"{len(cards)} 5\n" + rows(cards, " "),
    "commas or spaces": lambda cards: rows(cards[:9]) + "\n" + rows(cards[9:], " "),
}


def read(text):
    return [sorted(card) for card in finish(read_listing_job(text)).value.cards]


@pytest.mark.parametrize("count", [21, 19, 12])
@pytest.mark.parametrize("names", [SPACED, DIGITS], ids=["words", "numbers"])
@pytest.mark.parametrize("form", ANY_NAMES)
def test_forms(form, names, count):
    cards = deck(names, count)
    assert read(ANY_NAMES[form](cards)) == list(map(sorted, cards))


@pytest.mark.parametrize("names", [NAMES, DIGITS], ids=["words", "numbers"])
@pytest.mark.parametrize("form", SINGLE_WORDS)
def test_forms_split_at_spaces(form, names):
    cards = deck(names)
    assert read(SINGLE_WORDS[form](cards)) == list(map(sorted, cards))


@pytest.mark.parametrize("place", [0, 6, 18])
@pytest.mark.parametrize("form", [*ANY_NAMES, *SINGLE_WORDS])
def test_no_form_hides_a_wrong_symbol(form, place):
    cards = deck(NAMES)
    cards[place][2] = "zebra"
    assert read((ANY_NAMES | SINGLE_WORDS)[form](cards)) == list(map(sorted, cards))


@pytest.mark.parametrize("separator", ["", " ", ","])
@pytest.mark.parametrize("turn", [list, columns])
def test_a_bare_matrix_either_way_round(turn, separator):
    findings = check_deck(rows(turn(marks(deck(DIGITS), "1", "0")[1:]), separator))
    assert (findings.valid, len(findings.listing.cards), len(findings.missing)) == (True, 19, 2)


@pytest.mark.parametrize("signs", ["abcdefghijkABCDEFGHIJ", [chr(0x1F400 + n) for n in range(21)]])
@pytest.mark.parametrize("separator", ["", " "])
def test_single_characters(signs, separator):
    assert read(rows(deck(signs), separator)) == list(map(sorted, deck(signs)))


def test_spellings_of_one_symbol_are_one_symbol():
    text = rows(deck(NAMES)).replace("dog", "Dog", 1).replace("owl", "OWL.", 1)
    assert read(text) == list(map(sorted, deck(NAMES)))
    assert check_deck(rows(deck(DIGITS)).replace(",7,", ",7.0,", 1)).valid


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_encodings(encoding):
    text = rows(deck(NAMES)).replace("\n", "\r\n")
    assert read(text.encode(encoding)) == list(map(sorted, deck(NAMES)))


def test_a_first_column_that_counts_up_may_be_symbols():
    cyclic = [[str((start + step) % 13) for step in (0, 1, 3, 9)] for start in range(13)]
    assert read(rows(cyclic)) == list(map(sorted, cyclic))


@pytest.mark.parametrize("per_card", [3, 4, 7, 8, 11])
def test_every_deck_that_is_made_reads_back(per_card):
    for count in (3, 4, 5, 7, None):
        cards = [sorted(map(str, card)) for card in make_deck(per_card, count)]
        assert read(rows(make_deck(per_card, count), " ")) == cards
        assert read(str(make_deck(per_card, count))) == cards


@pytest.mark.parametrize(
    "text", ["1 2 3\n1 2 4", "a b c\nd e f", "1 2 3\n2 3 4\n3 4 5", "a,b,c\na,d,e\nx,y,z\nb,d,f"]
)
def test_a_small_broken_deck_is_not_read_until_it_looks_right(text):
    assert read(text) == [sorted(line.replace(",", " ").split()) for line in text.split("\n")]


def test_the_numbers_in_a_heading_are_no_symbols():
    cards = [[str(symbol + 1) for symbol in card] for card in make_deck(8)]
    heading = ["Card", *(f"Picture {number}" for number in range(1, 9))]
    assert read(rows([heading, *labelled(cards)], "\t")) == list(map(sorted, cards))


def test_symbols_in_brackets_are_no_cards():
    cards = [[f"({symbol // 14},{symbol % 14})" for symbol in card] for card in make_deck(14)]
    cards[3][2] = "(99,99)"
    assert [fault.card for fault in check_deck(rows(cards, " ")).faults] == [3]


def test_a_first_card_with_a_gap_is_no_heading():
    assert [fault.card for fault in check_deck(rows(make_deck(5))[1:]).faults] == [0]


def test_a_stray_symbol_and_a_half_typed_card_are_no_notes():
    cards = deck(NAMES)
    cards[3].append("zebra")
    del cards[8][2:]
    assert read(rows(cards)) == list(map(sorted, cards))


@pytest.mark.parametrize("typo", ['"1, 2, 3"', '"a\tb"', "a\tb", "<b>x</b> &amp; y", "#REF!"])
def test_a_card_with_an_odd_cell_is_not_skipped(typo):
    text = rows(deck(NAMES))
    assert [fault.card for fault in check_deck(typo + text[text.index(",") :]).faults] == [0]


@pytest.mark.parametrize("heading", ["12345", "01234"])
def test_a_heading_of_numbers_over_words(heading):
    assert read(rows([heading, *deck(NAMES)])) == list(map(sorted, deck(NAMES)))


@given(st.integers(0, 10**6), st.sampled_from([NAMES, DIGITS]), st.sampled_from([",", " ", ", "]))
def test_slips_never_change_how_a_plain_list_is_read(seed, names, separator):
    dice = Dice(seed)
    cards = [dice.shuffled(card) for card in dice.sample(deck(names, 21), 8 + dice.below(14))]
    for card in dice.sample(cards, 3):
        place = dice.below(5)
        card[place : place + dice.below(2)] = dice.sample(names, dice.below(2))
    assert read(rows(cards, separator)) == list(map(sorted, cards))


def test_places_and_skipped_lines_are_kept():
    listing = finish(read_listing_job("My deck\n\na b c\n---\na d e\nb d f")).value
    assert (listing.unit, listing.places, listing.skipped) == ("line", (3, 5, 6), (1,))


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("", "No cards"),
        ("cat\ndog\nfish", "No cards"),
        ("a b c", "Only one card"),
        (b"\x89PNG\0\0\0\0\0\0", "not a text file"),
        ('{"cards": [[1, 2, 3],\n[1, 4', "broken in line 2"),
        ("[" * 100_000, "nested more than 64 deep"),
        ("x" * 5_000_001, "5 MB"),
        ("a b\n" * 40_001, "40,000 lines"),
        ("a," * 100_000 + "\nb,c" * 100, "cells at most"),
        (rows([f"{n}a", f"{n}b", "c"] for n in range(2001)), "2,000 cards"),
        (rows([["z", *(f"{c}{n}" for n in range(0, 80, 2))] for c in "ab"]), "33 symbols"),
        (rows([["1"] * 200] * 200), "33 symbols at most, not 200"),
        (("a b c d e " * 10 + "\n") * 1700, "80,000 symbols"),
        ("0" * 100_000 + "x 2 3\n2 4 5", "Card 1 is too long"),
        (json.dumps([[1]] * 40_001), "40,000 lines"),
        (f"a,b,{'c' * 300}\na,d,e", "Card 1 is too long"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_refusals(data, message):
    with pytest.raises(InputError, match=message):
        check_deck(data)


PIECES = [*'abcx012345 ,;|\t"[]{}():#-', "\n", "\n", "Card 1", "total", '"cards":', "\\ud800", "²"]


def test_most_damaged_decks_are_still_read():
    """A reader that refused everything would pass the two tests below."""
    dice, forms, accepted = Dice(0), list((ANY_NAMES | SINGLE_WORDS).values()), 0
    for form in forms * 2:
        text = form(deck(NAMES))
        place = dice.below(len(text))
        with suppress(InputError):
            accepted += len(read(text[:place] + dice.choice(PIECES) + text[place + 1 :])) >= 18
    assert accepted > 0.85 * 2 * len(forms)


@settings(max_examples=400)
@given(st.binary() | st.text() | st.lists(st.sampled_from(PIECES), max_size=80).map("".join))
def test_any_text_is_read_or_refused(data):
    try:
        assert len(check_deck(data).listing.cards) > 1
    except InputError as error:
        assert "\n" not in str(error)  # noqa: PT017


@given(
    st.recursive(
        st.none() | st.booleans() | st.integers(0, 5) | st.text("ab, ", max_size=4),
        lambda inner: (
            st.lists(inner) | st.dictionaries(st.sampled_from(["cards", "symbols", "name"]), inner)
        ),
    )
)
def test_any_json_is_read_or_refused(value):
    try:
        assert len(read(json.dumps(value))) > 1
    except InputError as error:
        assert "\n" not in str(error)  # noqa: PT017
