"""Puzzles as an HTML document to print. It needs no colour, and no printed backgrounds."""

from collections.abc import Iterator, Sequence

from pycore.errors import bad_input
from pycore.language import language, tr
from pycore.markup import Element, Node, h, write
from pycore.mastermind.puzzles.making import PUZZLES_PER_PAGE
from pycore.mastermind.puzzles.phrases import DIGITS
from pycore.mastermind.puzzles.puzzle import LEVELS, Puzzle
from pycore.mastermind.puzzles.words import explain
from pycore.mastermind.rules import Code, Row, Rules

# The page fits A4 and Letter.
_STYLE = """
@page { margin: 11mm }
* { box-sizing: border-box }
body { font: 10pt/1.3 system-ui, sans-serif; color: #000; background: #fff; max-width: 188mm;
    margin: 0 auto }
section + section { break-before: page }
header { display: flex; justify-content: space-between; align-items: baseline }
h1 { font-size: 16pt; margin: 0 }
h2 { font-size: 10pt; margin: 0 0 1mm }
h2 small { font-weight: normal; margin-left: 1mm }
p { margin: 1.5mm 0 }
main { display: grid; grid-template-columns: 1fr 1fr; gap: 3mm; margin-top: 3mm }
main article { min-height: 70mm; padding: 2mm 3mm; border: .3mm solid; border-radius: 3mm }
article { break-inside: avoid }
table { border-collapse: collapse; margin: auto }
td, th { padding: .3mm .8mm; text-align: center; white-space: nowrap }
th { font-weight: normal; font-size: 8pt }
td.pins { text-align: left; padding-left: 3mm }
b { display: inline-block; min-width: 5.8mm; padding: 0 1mm; line-height: 5.2mm; font-size: 10.5pt;
    border: .3mm solid; border-radius: 4mm; text-align: center }
.answer td { padding-top: 1.5mm }
.answer b { display: block; height: 9mm; min-width: 9mm; border-width: .5mm; border-radius: 1.5mm }
.left td { font-size: 7.5pt; line-height: 1.15; letter-spacing: .4mm }
i { display: inline-block; width: 3mm; height: 3mm; margin: 0 .4mm; border: .3mm solid;
    border-radius: .5mm; vertical-align: middle }
i.black { border-width: 1.5mm; background: #000; print-color-adjust: exact }
i.none { width: 1mm; height: 1mm; margin: 0 1.4mm; border-width: .5mm; background: #000;
    print-color-adjust: exact }
.key { columns: 2; column-gap: 7mm; margin-top: 3mm; font-size: 8pt }
.key b { margin-right: .6mm }
ol { margin: 0 0 4mm; padding-left: 5mm }
@media screen { section { margin: 8mm 3mm } }
"""
_PINS = {"b": "i.black", "w": "i", ".": "i.none"}


def worksheet(puzzles: Sequence[Puzzle], signs: Sequence[str] = DIGITS) -> str:
    """Pages of puzzles on one box, and then the answer key. `signs` has one for each colour."""
    if len({puzzle.rules for puzzle in puzzles}) != 1:
        raise bad_input("A worksheet needs puzzles, all on the same box.")
    rules, numbered = puzzles[0].rules, list(enumerate(puzzles, 1))
    signs, title = signs[: rules.colours], tr("Mastermind puzzles")
    pages = (
        h(
            "section",
            h("header", h("h1", title), tr("Name:") + " " + "_" * 28),
            h("p", _instructions(rules, signs)),
            h("main", (_puzzle(*each, signs) for each in numbered[at : at + PUZZLES_PER_PAGE])),
        )
        for at in range(0, len(puzzles), PUZZLES_PER_PAGE)
    )
    answers = h("div.key", (_answer(*each, signs) for each in numbered))
    head = h("head", h("meta", charset="utf-8"), h("title", title), h("style", _STYLE))
    body = h("body", pages, h("section", h("h1", tr("Answer key")), answers))
    return f"<!doctype html>\n{write(h('html', head, body, lang=language()))}\n"


def _instructions(rules: Rules, signs: Sequence[str]) -> Iterator[Node]:
    yield tr(
        "Find the one code that fits all rows. Its pegs come from: {signs}.", signs=", ".join(signs)
    )
    yield " ", tr("They may repeat.") if rules.repeats else tr("No colour is used twice.")
    if not rules.leading_zero:
        yield " ", tr("The code does not begin with {sign}.", sign=signs[0])
    yield h("br"), h(_PINS["b"]), " ", tr("a peg in the right place"), "\u2003"
    yield h(_PINS["w"]), " ", tr("a peg that belongs in another place"), "\u2003"
    yield h(_PINS["."]), " ", tr("no pin"), h("br")
    if rules.by_place:
        yield tr("The first pin is for the first peg, and so on.")
    else:
        yield tr("The pins do not tell which pegs they mean.")
    if rules.generous:
        yield " ", tr("Every other peg whose colour is in the code gets a white.")
    else:
        yield rules.repeats and [" ", tr("Each peg of the code gives at most one pin.")]


def _puzzle(number: int, puzzle: Puzzle, signs: Sequence[str]) -> Element:
    places = range(puzzle.rules.pegs)

    def line(at: int, row: Row) -> Element:
        counted = "b" * row.feedback.black + "w" * row.feedback.white
        marks = row.feedback.text if puzzle.rules.by_place else counted.ljust(len(places), ".")
        pegs = (h("td", peg) for peg in _pegs(row.guess, signs))
        return h("tr", h("th", at), pegs, h("td.pins", (h(_PINS[mark]) for mark in marks)))

    half = (len(signs) + 1) // 2
    to_cross_out = h("td", "".join(signs[:half]), h("br"), "".join(signs[half:]))
    table = h(
        "table",
        (line(*each) for each in enumerate(puzzle.rows, 1)),
        h("tr.answer", h("th"), (h("td", h("b")) for _ in places)),
        max(map(len, signs)) == 1 and h("tr.left", h("th"), [to_cross_out] * len(places)),
    )
    heading = tr("Puzzle {n}", n=number), " ", h("small", tr(LEVELS[puzzle.level]))
    return h("article", h("h2", heading), table)


def _answer(number: int, puzzle: Puzzle, signs: Sequence[str]) -> Element:
    steps = h("ol", (h("li", explain(puzzle, step, signs)) for step in puzzle.steps))
    heading = h("h2", tr("Puzzle {n}", n=number), "\u2003", _pegs(puzzle.solution, signs))
    return h("article", heading, steps)


def _pegs(code: Code, signs: Sequence[str]) -> list[Element]:
    return [h("b", signs[colour]) for colour in code]
