"""A puzzle's steps as sentences."""

from collections.abc import Callable, Iterator, Sequence

from pycore.language import marked, tr, trn
from pycore.mastermind.deduction.facts import Fact
from pycore.mastermind.puzzles.bits import bits_on
from pycore.mastermind.puzzles.inferences import MARKS, Reason
from pycore.mastermind.puzzles.phrases import DIGITS, listed, stated, times_said
from pycore.mastermind.puzzles.puzzle import Puzzle, PuzzleStep
from pycore.mastermind.puzzles.reasoning import Deduction

_PEGS_OF_A_COLOUR = (
    marked("a second {colour}"),
    marked("a third {colour}"),
    marked("a fourth {colour}"),
    marked("a fifth {colour}"),
)
_MARKED_PEGS = {
    Reason.BLACK_PEGS: marked("Row {row} has a black pin for {pegs}"),
    Reason.WHITE_PEGS: marked("Row {row} has a white pin for {pegs}"),
    Reason.UNMARKED_PEGS: marked("Row {row} has no pin for {pegs}"),
}
_WHITE_PIN = marked("But then row {row} would have a white pin.")
_TOO_MANY_PINS = marked("But then row {row} would have too many pins.")
_TOO_FEW_PINS = marked("But then row {row} would have too few pins.")
_TOO_FEW_PLACES = marked("But then too few places would be left for {colour}.")
_CLASHES = {
    Reason.PINS_EXPLAINED: _TOO_MANY_PINS,
    Reason.FEW_PINS: _TOO_MANY_PINS,
    Reason.PINS_NEEDED: _TOO_FEW_PINS,
    Reason.MANY_PINS: _TOO_FEW_PINS,
    Reason.BLACKS_EXPLAINED: marked("But then row {row} would have too many black pins."),
    Reason.BLACKS_NEEDED: marked("But then row {row} would have too few black pins."),
    Reason.NO_WHITE_SO_OUT: _WHITE_PIN,
    Reason.NO_WHITE_SO_RIGHT: _WHITE_PIN,
    Reason.ONLY_PLACES: _TOO_FEW_PLACES,
    Reason.NO_ROOM: _TOO_FEW_PLACES,
    Reason.COLOUR_USED_UP: marked("But then {colour} would be in the code too often."),
    Reason.CODE_FULL: marked("But then the code would have too many pegs."),
    Reason.COLOURS_NEEDED: marked("But then too few colours would be left to fill the code."),
    Reason.ONLY_COLOUR: marked("But then no colour would be left for place {place}."),
}


def explain(puzzle: Puzzle, step: PuzzleStep, names: Sequence[str] = DIGITS) -> str:
    """One step in plain words. `names` has one for each colour."""
    return _Wording(puzzle, step.deduction, names).sentences()


class _Wording:
    def __init__(self, puzzle: Puzzle, deduction: Deduction, names: Sequence[str]) -> None:
        self.puzzle, self.deduction, self.names = puzzle, deduction, names
        self.bits, self.inference = bits_on(puzzle.rules), deduction.inference
        self.line = (*self.inference.rows, 0)[0]
        self.row, self.n = self.line + 1, self.inference.number
        self.guess, self.feedback = puzzle.rows[self.line]
        self.pins = self.feedback.hits
        # Where an inference is about one colour or one place, any of its findings names it.
        first = self.bits.facts(self.inference.gives)[0]
        self.colour, self.name = first.colour, names[first.colour]
        self.place = (first.place or 0) + 1

    def sentences(self) -> str:
        deduction, reason = self.deduction, self.inference.reason
        if reason == Reason.SUPPOSED:
            return " ".join(self._supposition())
        if deduction.reads_no_blacks:
            return trn(
                "Row {rows} has no black pins, so none of its pegs is in the right place.",
                "Rows {rows} have no black pins, so none of their pegs is in the right place.",
                len(deduction.rows),
                rows=listed(line + 1 for line in deduction.rows),
            )
        return tr("{why}, so {facts}.", why=_WHY[reason](self), facts=self._stated(deduction.found))

    def _supposition(self) -> Iterator[str]:
        found = self.deduction.found
        *steps, clash = (_Wording(self.puzzle, each, self.names) for each in self.deduction.refute)
        yield tr("Suppose {facts}.", facts=self._stated(self.bits.no(found)))
        yield from (step.sentences() for step in steps)
        message = _CLASHES[clash.inference.reason]
        yield tr(message, row=clash.row, colour=clash.name, place=clash.place)
        yield tr("So {facts}.", facts=self._stated(found))

    def _stated(self, statements: int) -> str:
        return stated(self.bits.strongest(statements), self.names)

    def _pegs(self, statements: int) -> str:
        """As in “red, a second red and blue in place 3”."""

        def peg(fact: Fact) -> str:
            colour, earlier = self.names[fact.colour], (fact.pegs or 1) - 1
            if fact.place is not None:
                return tr("{colour} in place {place}", colour=colour, place=fact.place + 1)
            return tr(_PEGS_OF_A_COLOUR[earlier - 1], colour=colour) if earlier else colour

        facts = self.bits.facts(statements)
        return listed(map(peg, sorted(facts, key=lambda fact: (fact.place or 0, fact.colour))))

    def _still_possible(self) -> str:
        return self._pegs(self.inference.gives & ~self.bits.no(self.deduction.because))

    def _has_pins(self) -> str:
        return trn("Row {row} has {n} pin", "Row {row} has {n} pins", self.pins, row=self.row)

    def marked_pegs(self) -> str:
        reason, used = self.inference.reason, self.bits.facts(self.deduction.found)
        marks = zip(self.guess, self.feedback.text, strict=True)
        unlike = {colour for colour, mark in marks if MARKS[mark] != reason}
        pegs = [
            (place, colour)
            for place, colour in enumerate(self.guess)
            if MARKS[self.feedback.text[place]] == reason
            and any(fact.colour == colour and fact.place in (None, place) for fact in used)
        ]
        # Places are named only to tell apart pegs of one colour with different pins.
        if any(colour in unlike for _, colour in pegs):
            named = sum(self.bits.at(place, colour) for place, colour in pegs)
        else:
            named = sum({self.bits.has(colour, 1) for _, colour in pegs})
        return tr(_MARKED_PEGS[reason], row=self.row, pegs=self._pegs(named))

    def pegs_of_colour(self) -> str:
        return trn(
            "Row {row} has {colour} {times}, with {n} pin",
            "Row {row} has {colour} {times}, with {n} pins",
            self.n,
            row=self.row,
            colour=self.name,
            times=times_said(self.guess.count(self.colour)),
        )

    def pins_explained(self) -> str:
        if not self.pins:
            return tr("Row {row} has no pins", row=self.row)
        return trn(
            "Row {row} has {n} pin, which is for {pegs}",
            "Row {row} has {n} pins, which are for {pegs}",
            self.pins,
            row=self.row,
            pegs=self._pegs(self.deduction.because),
        )

    def blacks_explained(self) -> str:
        return trn(
            "Row {row} has {n} black pin, which is for {pegs}",
            "Row {row} has {n} black pins, which are for {pegs}",
            self.n,
            row=self.row,
            pegs=self._pegs(self.deduction.because),
        )

    def pins_needed(self) -> str:
        if not self.deduction.because:
            return tr("Row {row} has a pin for every peg", row=self.row)
        return trn(
            "Row {row} has {n} pin, which only {pegs} can get",
            "Row {row} has {n} pins, which only {pegs} can get",
            self.pins,
            row=self.row,
            pegs=self._still_possible(),
        )

    def blacks_needed(self) -> str:
        return trn(
            "Row {row} has {n} black pin, and only {n} of its pegs can still be right",
            "Row {row} has {n} black pins, and only {n} of its pegs can still be right",
            self.n,
            row=self.row,
        )

    def few_pins(self) -> str:
        few = trn(
            "Row {row} has only {n} pin", "Row {row} has only {n} pins", self.pins, row=self.row
        )
        if not self.deduction.because:
            return few
        return tr("{why}, counting {pegs}", why=few, pegs=self._pegs(self.deduction.because))

    def many_pins(self) -> str:
        message = (
            marked("{why}, and colours other than {colour} can get at most {n}")
            if self.n
            else marked("{why}, and no colour but {colour} can get one")
        )
        return tr(message, why=self._has_pins(), colour=self.name, n=self.n)

    def compared(self) -> str:
        bits, (ahead, behind) = self.bits, self.inference.rows
        own, theirs = self.inference.gives & bits.yes, self.inference.given & bits.yes
        swap = tr(
            "Compared with row {other}, row {row} has {own} instead of {theirs}",
            row=ahead + 1,
            own=self._pegs(own),
            other=behind + 1,
            theirs=self._pegs(theirs),
        )
        if self.inference.reason == Reason.BLACKS_COMPARED:
            lead = trn("{n} black pin more", "{n} black pins more", self.n)
            lead = lead if self.n else tr("just as many black pins")
        else:
            lead = trn("{n} pin more", "{n} pins more", self.n)
            lead = lead if self.n else tr("just as many pins")
        why = tr("{swap}, and {lead}", swap=swap, lead=lead)
        if not self.deduction.because:
            return why
        return tr(
            "{why}. We know that {facts}", why=why, facts=self._stated(self.deduction.because)
        )

    def together(self) -> str:
        return tr(
            "Rows {rows} share no colour, and their {n} pins account for the whole code",
            rows=listed(line + 1 for line in self.inference.rows),
            n=self.bits.pegs,
        )

    def only_places(self) -> str:
        return trn(
            "The code has {colour}, and only one place is left for it",
            "The code has {colour} at least {times}, and only {n} places are left for it",
            self.n,
            colour=self.name,
            times=times_said(self.n),
        )

    def used_up(self) -> str:
        often, where = self.inference.guard, self.deduction.because & self.bits.places
        return tr("We know that {facts}", facts=self._stated(often | where))

    def no_room(self) -> str:
        if not self.n:
            return tr("No place is left for {colour}", colour=self.name)
        return trn(
            "Only one place is left for {colour}",
            "Only {n} places are left for {colour}",
            self.n,
            colour=self.name,
        )

    def code_full(self) -> str:
        return tr("With {pegs} the code is full", pegs=self._pegs(self.deduction.because))

    def colours_needed(self) -> str:
        return tr("Nothing but {pegs} is left to fill the code", pegs=self._still_possible())

    def only_colour(self) -> str:
        return tr("Only one colour is left for place {place}", place=self.place)

    def no_white_so_out(self) -> str:
        message = marked("Row {row} has no white pins, and its {colour} is in the wrong place")
        return tr(message, row=self.row, colour=self.name)

    def no_white_so_right(self) -> str:
        message = marked("Row {row} has no white pins, and {colour} is in the code")
        return tr(message, row=self.row, colour=self.name)


_WHY: dict[Reason, Callable[[_Wording], str]] = {
    **dict.fromkeys(MARKS.values(), _Wording.marked_pegs),
    Reason.PEGS_OF_COLOUR: _Wording.pegs_of_colour,
    Reason.PINS_EXPLAINED: _Wording.pins_explained,
    Reason.BLACKS_EXPLAINED: _Wording.blacks_explained,
    Reason.PINS_NEEDED: _Wording.pins_needed,
    Reason.BLACKS_NEEDED: _Wording.blacks_needed,
    Reason.ONLY_PLACES: _Wording.only_places,
    Reason.COLOUR_USED_UP: _Wording.used_up,
    Reason.CODE_FULL: _Wording.code_full,
    Reason.NO_ROOM: _Wording.no_room,
    Reason.ONLY_COLOUR: _Wording.only_colour,
    Reason.COLOURS_NEEDED: _Wording.colours_needed,
    Reason.NO_WHITE_SO_OUT: _Wording.no_white_so_out,
    Reason.NO_WHITE_SO_RIGHT: _Wording.no_white_so_right,
    Reason.FEW_PINS: _Wording.few_pins,
    Reason.MANY_PINS: _Wording.many_pins,
    Reason.PINS_TOGETHER: _Wording.together,
    Reason.PINS_COMPARED: _Wording.compared,
    Reason.BLACKS_COMPARED: _Wording.compared,
}
