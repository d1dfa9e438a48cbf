"""Codes, counts and facts as sentences."""

from pycore.language import marked, number, tr, trn
from pycore.mastermind import AnyFeedback, Census, Marks, Move, Row, Rules
from pycore.mastermind.deduction.diagnosis import NOT_DECIDED
from pycore.mastermind.deduction.facts import Fact
from pycore.mastermind.feedback import ABSENT, ELSEWHERE, RIGHT
from web.views.mastermind.board.draft import LineDraft
from web.views.mastermind.board.instructions import instructions
from web.views.mastermind.board.palette import Look
from web.views.mastermind.game import CodeGame
from web.views.mastermind.options import BEST, STRATEGY_TITLES, Options

_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_PIN_NAMES = {RIGHT: marked("black"), ELSEWHERE: marked("white"), ABSENT: marked("no pin")}
_PEG_VERDICTS = {
    RIGHT: marked("{peg} is right"),
    ELSEWHERE: marked("{peg} is elsewhere"),
    ABSENT: marked("{peg} gets no pin"),
}


def feedback(pins: AnyFeedback) -> str:
    if isinstance(pins, Marks):
        return ", ".join(tr(_PIN_NAMES[sign]) for sign in pins)
    return tr("{black} black, {white} white", black=pins.black, white=pins.white)


def rules(board: Rules, *, with_tries: bool = True) -> str:
    painted = board.colours - board.blank
    tries = trn("{n} try", "{n} tries", board.tries) if board.tries else tr("any number of tries")
    parts = [
        trn("{n} peg", "{n} pegs", board.pegs),
        trn("{n} colour and a blank", "{n} colours and a blank", painted)
        if board.blank
        else trn("{n} colour", "{n} colours", painted),
        tr("repeats allowed") if board.repeats else tr("no repeats"),
        *[tries] * with_tries,
        *[tr("generous white pins")] * board.generous,
        *[tr("feedback by place")] * board.by_place,
        *[tr("no leading zero")] * (not board.leading_zero),
    ]
    return ", ".join(parts) + "."


def to_the_guesser(game: CodeGame) -> str:
    played = len(game.rows)
    if game.won:
        return trn("You broke the code in {n} guess!", "You broke the code in {n} guesses!", played)
    if game.given_up:
        return tr("You gave up. The code is uncovered.")
    if game.over:
        return tr("No tries are left. The code is uncovered.")
    return tr(instructions(game.rules).meaning)


def solvers_outcome(game: CodeGame) -> str:
    if not game.won:
        return tr("The solver has no tries left. Your code held!")
    return trn(
        "The solver broke your code in {n} guess.",
        "The solver broke your code in {n} guesses.",
        len(game.rows),
    )


def standing(game: CodeGame) -> str:
    played = len(game.rows)
    if game.won:
        return trn("broken in {n} guess", "broken in {n} guesses", played)
    if game.over:
        return trn("lost after {n} guess", "lost after {n} guesses", played)
    return trn("{n} guess so far", "{n} guesses so far", played)


def possible_only() -> str:
    return tr("The solver plays possible codes only") + "."


def solver(options: Options, board: Rules) -> str:
    """The settings that make its play other than the best."""
    strategy = options.strategy_on(board)
    named = tr("Strategy: {name}.", name=tr(STRATEGY_TITLES[strategy]))
    return " ".join([named] * (strategy != BEST) + [possible_only()] * options.possible_only)


def row(look: Look, line: int, played: Row) -> str:
    if isinstance(played.feedback, Marks):
        pegs = zip(played.guess, played.feedback, strict=True)
        verdicts = (tr(_PEG_VERDICTS[sign], peg=look.name(peg)) for peg, sign in pegs)
        return tr("Row {row}: {pegs}.", row=line + 1, pegs=", ".join(verdicts))
    guess, pins = look.names(played.guess), feedback(played.feedback)
    return tr("Row {row}: {guess}. {feedback}.", row=line + 1, guess=guess, feedback=pins)


def draft(look: Look, open_line: LineDraft) -> str:
    sentences = [tr("Open row: {pegs}.", pegs=look.names(open_line.code or open_line.pegs))]
    if not open_line.locked:
        sentences.append(tr("Next peg: place {place}.", place=open_line.cursor + 1))
    elif isinstance(open_line.feedback, Marks):
        sentences.append(tr("Next pin: place {place}.", place=open_line.cursor + 1))
    if open_line.feedback:
        sentences.append(tr("Pins: {feedback}.", feedback=feedback(open_line.feedback)))
    return " ".join(sentences)


def short_number(count: int) -> str:
    """In full up to a million, and as a power of ten from there."""
    if count < 10**6:
        return number(count)
    lead, power = f"{count:.1e}".split("e+")
    return f"{number(float(lead), 1)}·10{str(int(power)).translate(_RAISED)}"


def rough_number(count: int, exact: bool) -> str:
    return short_number(count) if exact else "≈" + short_number(_rounded(count))


def short_count(census: Census) -> str:
    return "?" if census.undecided else rough_number(census.count, census.exact)


def remaining(census: Census) -> str:
    if census.undecided:
        return tr(NOT_DECIDED)
    if census.exact:
        return trn("{n} code remains.", "{n} codes remain.", census.count)
    return trn(
        "About {n} code remains (an estimate).",
        "About {n} codes remain (an estimate).",
        _rounded(census.count),
    )


def _rounded(count: int) -> int:
    """Two digits, which is all that an estimate knows."""
    return round(count, min(0, 2 - len(str(count))))


def outlook(move: Move) -> str:
    if move.expected is None:
        return ""
    if move.remaining == 1 and move.possible:
        return tr("This is the code.")
    if move.proven:
        return tr("On average {n} guesses to go, this one included.", n=number(move.expected, 2))
    return tr("Roughly {n} guesses to go, this one included.", n=number(move.expected, 1))


def fact(look: Look, certain: Fact) -> str:
    colour, place, pegs = look.name(certain.colour), (certain.place or 0) + 1, certain.pegs or 0
    return {
        "at": tr("{colour} is in place {place}.", colour=colour, place=place),
        "not-at": tr("{colour} is not in place {place}.", colour=colour, place=place),
        "absent": tr("{colour} is not in the code.", colour=colour),
        "exactly": trn(
            "{colour} is in the code exactly once.",
            "{colour} is in the code exactly {n} times.",
            pegs,
            colour=colour,
        ),
        "at-least": trn(
            "{colour} is in the code at least once.",
            "{colour} is in the code at least {n} times.",
            pegs,
            colour=colour,
        ),
        "at-most": trn(
            "{colour} is in the code at most once.",
            "{colour} is in the code at most {n} times.",
            pegs,
            colour=colour,
        ),
    }[certain.kind]
