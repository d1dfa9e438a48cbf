"""Histories as people and programs write them."""

import json
import pprint
from dataclasses import replace
from itertools import product
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pycore import InputError
from pycore.dice import Dice
from pycore.jobs import finish
from pycore.mastermind import Feedback, Row, Rules, diagnose, read_history, take_census
from pycore.mastermind.history import MAX_TEXT, read_code, without_colours

SAMPLES = Path(__file__).parents[2] / "samples" / "histories"
CLASSIC, BULLS = Rules(), Rules(colours=10, repeats=False)
ROWS = [((0, 0, 1, 1), (1, 0)), ((1, 2, 3, 3), (0, 2))]
OBJECTS = [{"guess": guess, "black": black, "white": white} for guess, (black, white) in ROWS]


def read(text, rules=CLASSIC, **choices):
    return read_history(text, rules, **choices)


def overruled(text, note, rules=CLASSIC):
    override = note.overrides[0]
    return read(text, rules, **{override.argument: override.value})


@pytest.mark.parametrize(
    ("name", "rules", "remaining", "first"),
    [
        ("one-to-six.txt", CLASSIC, 44, "1122"),
        ("letters.txt", CLASSIC, 44, "RRGG"),
        ("names.txt", CLASSIC, 44, "red,red,green,green"),
        ("history-white-pegs.csv", CLASSIC, 46, "0011"),
        ("history-first-row.txt", CLASSIC, 46, "0011"),
        ("bracketed.txt", CLASSIC, 46, "0011"),
        ("history-ab.txt", BULLS, 132, "1234"),
        ("history-worded.txt", BULLS, 132, "1234"),
        ("history-misplaced-first.csv", BULLS, 132, "1234"),
    ],
)
def test_the_samples_read_right_and_without_notes(name, rules, remaining, first):
    reading = read((SAMPLES / name).read_bytes(), rules)
    rows, notation = reading.value.rows, reading.value.notation
    assert finish(take_census(rules, rows)).count == remaining
    assert (notation.write(rows[0].guess), reading.notes) == (first, ())


@pytest.mark.parametrize(
    "text",
    [
        "0011:1,0 1233:0,2",
        " 0011 : 1, 0;\t1233:0,2;",
        "0,0,1,1:1,0, 1, 2, 3, 3:0,2",
        "0011 → 1,0\r\n\r\n1233 -> 0,2\r\n",
        '"0011:1,0"\n"1233=0,2"',
        "Guess;Black;White\n0011;1;0;;\n;;\n1233;0;2;;",
        "0,0,1,1,1,0\n1 2 3 3\t0\t2",
        "\ufeff0011:1,0\xa01233:0,2",
        "0011:1,0\n1233:0,2".encode("utf-16"),
        "Nr;Tipp;Schwarz;Weiß\n1;0011;1;0\n2;1233;0;2",
        "1. 0011 1 0\n2. 1233:0,2",
        "1 0011 1 0\n2) 1 2 3 3 - 0/2",
        "#1 0011 1-0\n#2 1233 0-2",
        "- 0011 1 0\n* 1233 0 2",
        "Guess 1: 0011 => (1, 0)\nGame 1, turn 2: [1, 2, 3, 3] (0, 2)",
        "Enter guess #1: 0 0 1 1\nYou got 1 bull and 0 cows\nYour guess: 1233\nBulls: 0, Cows: 2",
        "0011 1A0B 1233 0A2B",
        "0011 1A\n1233 2B",
        "0011 1b\n1233 0b2w",
        "0011 0W 1B\n1233 B0 W2",
        "0011 1B0C\n1233 0 Bulls and 2 Cows.",
        "0011 B 1233 WW",
        "0011 b...\n1233 w w - -",
        "0011 ●\n1233 ○○",
        "0011 black\n1233 white, white",
        "0011: one black peg, no white pegs\n1233: two whites",
        "0011 1 schwarzer, 0 weiße\n1233 2 Weiss",
        "0011 1 red 0 white\n1233 2 in the wrong place, 0 in the right place",
        "0011 1 correct, 0 misplaced\n1233 black=0 white=2",
        "Guess: 0011\nFeedback: 1 black, 0 white\n\nGuess: 1233\nBlack: 0\nWhite: 2",
        "Guess,Whites,Blacks\n0011,0,1\n1233,2,0",
        "guess w b\n0011 0 1\n1233 2 0",
        "Guess White pegs Black pegs\n0 0 1 1 0 1\n1233 2 0",
        "Tipp\tWeiß\tSchwarz\n0011\t0\t1\n1233\t2\t0",
        "# guess:white,black\n0011:0,1 1233:2,0",
        "code,black,white\n0011,1,0\ncode,white,black\n1233,2,0",
        "black,white,guess\n1,0,0,0,1,1\n0,2,1233",
        "guess,A,B\n0011,1,0\n1233,0,2",
        "guess,numWhite,num_black\n0011,0.0,1.0\n1233,2.0,0.0",
        "guess,wrong position,correct position\n0011,0,1\n1233,2,0",
        'guess,"feedback (white/black)"\n0011,"0,1"\n1233,2/0',
        ',guess,feedback\n0,"[0, 0, 1, 1]","(1, 0)"\n1,"[1, 2, 3, 3]","(0, 2)"',
        "turn,p1,p2,p3,p4,black,white\n1,0,0,1,1,1,0\n2,1,2,3,3,0,2",
        "1,2,3,4,white,black\n0,0,1,1,0,1\n1,2,3,3,2,0",
        "| # | Guess | ⚪ White | Black |\n|--|:--|--|--|\n| 1 | 0011 | 0 | 1 |\n|2|1233|2|0|",
        str(ROWS),
        f"history = {ROWS}",
        "rows = [\n    ('0011', 1, 0),\n    ('1233', 0, 2),\n]",
        str([Row(guess, Feedback(*pins)) for guess, pins in ROWS]),
        "[[0 0 1 1 1 0]\n [1 2 3 3 0 2]]",
        json.dumps(ROWS, indent=2),
        json.dumps({"history": OBJECTS}, indent=1, sort_keys=True),
        "\n".join(json.dumps(each, sort_keys=True) for each in OBJECTS),
        pprint.pformat(OBJECTS, width=20),
        '{"0011": [1, 0], "1233": [0, 2]}',
        '[{"guess": "0011", "result": {"white": 0, "black": 1}}, {"guess": "1233", "hint": "WW"}]',
    ],
)
def test_a_history_reads_the_same_however_it_was_typed(text):
    reading = read(text)
    assert (reading.value.rows, reading.notes) == (ROWS, ())


@pytest.mark.parametrize(
    ("text", "lines", "said"),
    [
        ("Game of 3 May\n\nGuess;Black;White\n0011;1;0\n1233;0;2", (1,), "“Game of 3 May”"),
        ("2026-05-03\n4 pegs, 6 colours\n0011:1,0\n1233:0,2\nSecret: 3415", (1, 2, 5), "lines"),
        ("Game 1\n0011:1,0\n256 codes left\n1233:0,2", (1, 3), "“256 codes left”"),
        ("0011:1,0 # a good start\n1233 0 2 not bad", (1, 2), "a good start"),
        (" 1. 0011   1 black  0 white  (1,296 codes possible; proven best)\n1233 0 2", (1,), "296"),
        ("Anna: 0011 1 0\n1233 0 2", (1,), "Anna"),
        ("guess,left,black,white\n0011,256,1,0\n1233,46,0,2", (1,), "column “left”"),
        ("guess,foo,bar\n0011,1,0\n1233,0,2", (1,), "taken as guess, black, white"),
        ("essai,noirs,blancs\n0011,1,0\n1233,0,2", (1,), "taken as guess, black, white"),
        ("guess,cows,foo\n0011,0,1\n1233,2,0", (1,), "taken as guess, white, black"),
        ("guess black white left\n0011 1 0 256\n1233 0 2 46", (1,), "guess, black, white, -"),
        ("0011 X\n1233 OO", (1, 2), "X was taken for a black pin"),
        (json.dumps({"secret": [3], "rows": OBJECTS}, indent=1), (2, 3), "field “secret”"),
    ],
)
def test_what_is_left_out_or_assumed_gets_a_note(text, lines, said):
    reading = read(text)
    [note] = reading.notes
    assert (reading.value.rows, note.lines) == (ROWS, lines)
    assert said in str(note)


@pytest.mark.parametrize(
    ("text", "before", "after"),
    [
        ("guess,foo,bar\n0011,1,2", [(1, 2)], [(2, 1)]),
        ("turn,guess,foo,bar,baz\n1,0011,1,2,77", [(1, 2)], [(2, 1)]),
        ('[{"guess": "0011", "foo": 1, "bar": 2}]', [(1, 2)], [(2, 1)]),
        ("0011 2B", [(2, 0)], [(0, 2)]),
        ("0011 XOO", [(1, 2)], [(2, 1)]),
        ("0011 1 0\n# 1233 0 2", [(1, 0)], [(1, 0), (0, 2)]),
        ("0011 BW\n4455", [(1, 1), (0, 0)], [(1, 1)]),
    ],
)
def test_an_override_gives_the_other_reading_and_ends_the_note(text, before, after):
    first = read(text)
    second = overruled(text, *first.notes)
    assert [row.feedback for row in first.value.rows] == before
    assert ([row.feedback for row in second.value.rows], second.notes) == (after, ())


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("OO11:1,0\n1233:0,2", "Row 1, “OO11:1,0”"),
        ("RGBY,1,0\n1233,0,2\n0011,1,0", r"Row 1, “RGBY,1,0” \(line 1\)"),
        ("0011:1 1233:0,2", "Row 1"),
        ("0011:1,0,2", "Row 2, “2”"),
        ("0011:-1,0", "Row 1"),
        ("0011:1.5,0", "Row 1"),
        ("0011,1,0\nnotes\n1233,0,2", "Row 2, “notes”"),
        ("0011,n/a,0\n1233,0,2", "Row 1, “0011,n/a,0”"),
        ("0O11:1,0\n1233:0,2", "Row 1"),
        ("nothing", "Row 1, “nothing”"),
        ("Title\n0011\n1233 0 2", r"Row 1, “0011” \(line 2\)"),
        ("Guess 1: 0011 one\n1233 0 2", "Row 1"),
        ("Anna: 0011 1\n1233 0 2", "Row 1"),
        ("RGBY 1\nRRGG 0 2", "Row 1"),
        ("0011 1 black 2 wihte", "wihte"),
        ("0011 1 black 2 black", "Row 1"),
        ("0011 +-", "Row 1"),
        ("0011.", "Row 1"),
        ("[('0011', 1, 0), ('1233', 0)]", "Row 2"),
        ("guess,left,black,white\n0011,1,0", "Row 1"),
        ("guess,black,white\n0011,,1", "Row 1"),
        ('[{"guess": "0011", "black": 1}]', "Row 1"),
        ("1,0,0,1,1,1,0", "must be 4, not 5"),
        ("011 1A0B", "must be 4, not 3"),
        ("red gren blue red 1 0", "Peg 2 has colour “gren”"),
        ("1234 1A1B\n1567 0A2B", "“1567 0A2B”.*colour 7, but the colours are 1 to 6"),
        ("ABCD 1 0\nAAHH 1 0", "colour H, but the colours are A to F"),
        ("RGBY 1 0\nOPWW 1 0", "Peg 3 has colour “W”, but the 6 colours are"),
        ("0011 3 black, 2 white", "“0011 3 black, 2 white”.*together"),
    ],
)
def test_a_mistyped_row_is_never_skipped(text, place):
    with pytest.raises(InputError, match=place):
        read(text)


def test_digits_without_0_or_6_count_from_0_and_a_note_offers_the_other_way():
    reading = read("1122:0,1")
    assert (reading.value.rows[0].guess, reading.value.notation.assumed) == ((1, 1, 2, 2), {0})
    other = overruled("1122:0,1", *reading.notes)
    assert (other.value.rows[0].guess, other.notes) == ((0, 0, 1, 1), ())
    assert read("").notes == read("1234 0 1", BULLS).notes == ()


@pytest.mark.parametrize(
    ("guess", "signs", "assumed"),
    [
        ("AABB", "A B C D E F", ""),
        ("abba", "a b c d e f", ""),
        ("BBCC", "A B C D E F", "A D E F"),
        ("RRWW", "R Y G B P W", "Y G B P"),
        ("R G g B", "R Y G g B P", "Y P"),
        ("Rot Grün Weiß rot", "Rot Gelb Grün Blau Lila Weiß", "Gelb Blau Lila"),
        ("white black red red", "red yellow green blue white black", "yellow green blue"),
        ("🔴🔵🟢⚪", "🔴 🟡 🟢 🔵 🟣 ⚪", "🟡 🟣"),
    ],
)
def test_colours_that_were_not_named_are_filled_in_and_noted(guess, signs, assumed):
    text = f"{guess} 1 black 0 white"
    reading = read(text)
    notation = reading.value.notation
    assert notation.signs == tuple(signs.split())
    assert [notation.signs[colour] for colour in sorted(notation.assumed)] == assumed.split()
    assert notation.write(reading.value.rows[0].guess).lower() == guess.lower()
    assert len(reading.notes) == bool(assumed)
    for note in reading.notes:
        assert overruled(text, note).notes == ()


def test_a_chosen_notation_may_have_any_signs_but_must_fit_the_board():
    rules = Rules(2, 3)
    assert read("vert,rouge:0,1", rules, notation="rouge,vert,bleu").value.rows[0].guess == (1, 0)
    assert read("_R:0,1", replace(rules, blank=True), notation="RG").value.rows[0].guess == (2, 0)
    for choices in ({"notation": "1-6"}, {"notation": "RRG"}, {"notation": 3}, {"columns": "x"},
                    {"skip": "1"}, {"keep": 1}):  # fmt: skip
        with pytest.raises(InputError):
            read("", rules, **choices)


@pytest.mark.parametrize(
    ("text", "offer"),
    [
        ("0011 0 0\n0000 1 0", "0,0 (black, white)"),
        ("guess,white,black\n0011,0,0\n0000,0,1", "0,0 (white, black)"),
        ("AABB 0A0B\nAAAA 1A0B", "0A0B."),
        ("RRGG -\nRRRR B", "Row 1 might have been W / B / WW"),
        ("0011 0 bulls, 0 cows\n0000 1 bull, 0 cows", "0 bulls, 0 cows."),
    ],
)
def test_a_contradiction_is_told_in_the_users_notation(text, offer):
    found = read(text).value
    assert offer in finish(diagnose(CLASSIC, found.rows, notation=found.notation)).message


NAMES = ["red", "yellow", "green", "blue", "purple", "orange", "pink", "cyan", "white", "black"]
NAMES += ["light blue", "grey"]
FEEDBACKS = ("{0},{1}", "{0} {1}", "({0}, {1})", "{0}A{1}B", "{1}w{0}b", "{0} black, {1} white")


def random_history(seed):
    """A board, a text, and each row's signs and feedback."""
    dice = Dice(seed)
    rules = Rules(1 + dice.below(8), 2 + dice.below(11))
    numbers = [[str(n + first) for n in range(rules.colours)] for first in (0, 1)]
    signs = dice.choice([*numbers, "ABCDEFGHIJKL", "RYGBPOWKCMVT", NAMES])[: rules.colours]
    separator = dice.choice([",", " ", ", ", *[""] * 3 * (len(signs[-1]) == 1)])
    start = dice.choice(["", "", "{}. ", "Guess {}: "])
    layout = dice.choice(["{}:{}", "{} {}", "{}\t{}", "[{}] -> {}", "{};{}"])
    feedback, secret = dice.choice(FEEDBACKS), rules.random_code(dice)
    guesses = [rules.random_code(dice) for _ in range(1 + dice.below(4))]
    rows = [([signs[peg] for peg in guess], rules.score(secret, guess)) for guess in guesses]
    lines = (
        start.format(number) + layout.format(separator.join(pegs), feedback.format(*pins))
        for number, (pegs, pins) in enumerate(rows, 1)
    )
    return rules, "\n".join(lines), rows


def as_written(reading):
    signs = reading.value.notation.signs
    return [([signs[peg] for peg in guess], pins) for guess, pins in reading.value.rows]


def test_every_mix_of_notations_is_accepted_and_reads_back():
    for seed in range(400):
        rules, text, rows = random_history(seed)
        reading = read(text, rules)
        assert (as_written(reading), without_colours(reading.notes)) == (rows, []), text


def test_a_damaged_history_is_refused_or_loses_no_row_in_silence():
    accepted = refused = 0
    for seed in range(600):
        rules, text, rows = random_history(seed)
        dice = Dice(f"damage {seed}")
        at = dice.below(len(text))
        text = text[:at] + dice.choice([*'0 7,:;-(x#"é', ""]) + text[at + dice.below(2) :]
        try:
            reading = read(text, rules)
        except InputError:
            refused += 1
        else:
            accepted += 1
            assert len(reading.value.rows) >= len(rows) or without_colours(reading.notes), text
    assert min(accepted, refused) > 150


@given(st.one_of(st.text('0123456789,:; -²٣\n[]{}"#ABw'), st.text(), st.binary()))
def test_any_text_is_read_or_refused_in_one_line(text):
    for reader in (read_history, read_code):
        try:
            reader(text, Rules(2, 12))
        except InputError as error:
            assert len(str(error).splitlines()) == 1  # noqa: PT017


def test_overlong_text_is_refused():
    with pytest.raises(InputError, match="longer than"):
        read("0" * (MAX_TEXT + 1))


@pytest.mark.parametrize("pegs", [1, 2, 3, 4, 12])
@pytest.mark.parametrize("colours", [2, 6, 10, 11, 20])
def test_digits_from_0_mean_themselves_on_every_board_and_in_every_plain_layout(pegs, colours):
    rules, dice = Rules(pegs, colours), Dice(1)
    tables = [("\n", "{}_{}_{}".replace("_", mark)) for mark in ",;\t "]
    for (between, layout), _ in product([(" ", "{}:{},{}"), ("\n", "{}:{},{}"), *tables], range(8)):
        rows = [(rules.random_code(dice), dice.choice(rules.feedbacks())) for _ in range(3)]
        separator = dice.choice(["", ","]) if colours <= 10 else ","
        lines = [layout.format(separator.join(map(str, guess)), *pins) for guess, pins in rows]
        header = [layout.format("guess", "black", "white")] * dice.below(2) * (between == "\n")
        text = between.join([*header, *lines])
        reading = read(text, rules)
        assert (reading.value.rows, without_colours(reading.notes)) == (rows, []), text


@pytest.mark.parametrize(
    "text",
    [
        "guess,black,total\n0011,1,1\n1233,0,2",
        "Tipp;Summe;Schwarz\n0011;1;1\n1233;2;0",
        "guess,white,total\n0011,0,1\n1233,2,2",
        "guess,exact,total correct\n0011,1,1\n1233,0,2",
        '[{"guess": "0011", "black": 1, "sum": 1}, {"guess": "1233", "black": 0, "sum": 2}]',
    ],
)
def test_a_column_of_totals_is_read_as_such_with_a_note(text):
    reading = read(text)
    assert reading.value.rows == ROWS
    [note] = without_colours(reading.notes)
    assert "total" in str(note).partition("taken as")[2]
    assert overruled(text, note).value.rows != ROWS


def test_totals_under_an_unknown_name_have_an_override_or_show_themselves():
    text = "guess,black,foo\n0011,1,1\n1233,0,2"
    [note] = without_colours(read(text).notes)
    assert read(text, columns=note.overrides[1].value).value.rows == ROWS
    assert read(f"{text}\n0123,2,4").value.rows == [*ROWS, ((0, 1, 2, 3), (2, 2))]
    [note] = without_colours(read(f"{text}\n0123,2,1").notes)
    assert len(note.overrides) == 1
    with pytest.raises(InputError, match=r"Row 2.*total is less"):
        read("0011 1 1\n0123 2 1", columns="guess,black,total")
