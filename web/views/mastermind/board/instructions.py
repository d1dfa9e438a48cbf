"""What the page says about pins, under each rule for them. All texts are `marked`."""

from typing import NamedTuple

from pycore.language import marked
from pycore.mastermind import Rules


class Instructions(NamedTuple):
    meaning: str
    help: str
    first_answer: str  # to the solver's guess
    answer: str
    helper: str
    correct: str  # takes {row}
    keys: str


_USUAL = Instructions(
    marked("A black pin: right colour, right place. A white pin: right colour, wrong place."),
    marked(
        "A black pin is a peg of the right colour in the right place. A white pin is a "
        "further peg whose colour is in the code, but elsewhere. "
        "The pins do not tell which pegs they mean."
    ),
    marked("Think of a code. Give a black pin for each right peg, a white for each misplaced."),
    marked("Add a black pin for each right peg, and a white for each in the wrong place."),
    marked("Play the pale pegs on your board, or enter your own guess. Then add its pins."),
    marked("Correct row {row}. A click on its pins takes one away."),
    marked(
        "B and W add a black or white pin. Backspace takes back, Escape clears, Enter confirms."
    ),
)
_BY_PLACE = Instructions(
    marked("A black pin under a peg: right place. A white pin: it goes elsewhere."),
    marked(
        "Each pin belongs to the peg above it. Black: the right place. White: the colour is "
        "in the code, but elsewhere. If a guess has a colour more often than the code, its "
        "whites go from left to right."
    ),
    marked(
        "Think of a code. Tap under a peg: once for black (right), twice for white (elsewhere)."
    ),
    marked("Tap under a peg: once for black (right), twice for white (elsewhere)."),
    marked(
        "Play the pale pegs, or your own. Then tap under a peg: once for black, twice for white."
    ),
    marked("Correct row {row}. A tap under a peg changes its pin."),
    marked(
        "For each peg in turn, type B (black), W (white) or a dot (no pin). "
        "Backspace takes back, Escape clears, Enter confirms."
    ),
)


def instructions(rules: Rules) -> Instructions:
    texts = _BY_PLACE if rules.by_place else _USUAL
    if not rules.generous:
        return texts
    whites = marked("Black: right colour and place. White: any other peg of a colour in the code.")
    texts = texts._replace(meaning=whites, help=whites)
    # By place, the answers tell how to set a pin, which matters more.
    return texts if rules.by_place else texts._replace(first_answer=whites, answer=whites)
