"""When no code fits: which rows contradict each other, and what they might have been."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from pycore import arguments
from pycore.budget import Budget
from pycore.dice import Dice
from pycore.errors import InputError
from pycore.jobs import Job
from pycore.language import marked, tr
from pycore.mastermind.codes.codeset import CodeSet
from pycore.mastermind.deduction.census import UNDECIDED, Census, count_job, search_for
from pycore.mastermind.feedback import AnyFeedback
from pycore.mastermind.limits import DEFAULT_LIMITS, Limits
from pycore.mastermind.notation import PLAIN_FEEDBACK, Notation
from pycore.mastermind.rules import History, Rules, checked_history

_SAMPLE_SIZE = 200
MAX_SUGGESTIONS = 3
NOT_DECIDED = marked("Undecided: the search found neither a code that fits nor a contradiction.")


@dataclass(frozen=True)
class Diagnosis:
    """Rows count from 0, and from 1 in the message.

    The rows in `clash` cannot all be true. Each of the `suspects` would explain everything if it
    alone were wrong, and comes with the feedback that it might have had, nearest first.
    `other_rule` tells that all rows fit under the other rule for white pegs.

    Unless `decided`, the budget ran out and suspects may be missing. An empty `clash` then means
    that it is unknown whether there is a contradiction at all.
    """

    clash: Sequence[int]
    suspects: Mapping[int, Sequence[AnyFeedback]]
    other_rule: bool
    decided: bool
    message: str


def diagnose(
    rules: Rules,
    history: History,
    *,
    notation: Notation | None = None,
    limits: Limits = DEFAULT_LIMITS,
) -> Job[Diagnosis | None]:
    """None if some code fits all rows. The message writes feedback in the `notation`."""
    notation = notation or Notation(())
    arguments.require("notation", notation, Notation)
    counts = _PartialCounts(rules, checked_history(rules, history), limits)
    everything = range(len(counts.history))
    census = yield from counts.census(everything, share=1)
    if census.codes:
        return None
    if census.undecided:
        return Diagnosis([], {}, other_rule=False, decided=False, message=tr(NOT_DECIDED))
    suspects = yield from counts.suspects()
    decided = counts.decided
    other = replace(rules, generous=not rules.generous)
    other_rule = bool((yield from counts.census(everything, rules=other)).codes)
    clash = yield from counts.clash(suspects)
    sentences = [
        describe_clash(rules, counts.history, clash),
        *([describe_rule(other)] if other_rule else []),
        *(_describe_suspect(row, others, notation) for row, others in suspects.items()),
        *describe_doubts(suspects, decided),
    ]
    return Diagnosis(clash, suspects, other_rule, decided, " ".join(sentences))


class _PartialCounts:
    """Censuses of some of the rows, which share one budget."""

    def __init__(self, rules: Rules, history: History, limits: Limits) -> None:
        self.rules, self.history, self.limits = rules, history, limits
        self.max_census_steps = limits.census_budget(rules).steps
        self.steps = 1.3 * self.max_census_steps
        self.decided = True

    def census(
        self, rows: Iterable[int], share: float = 0.4, rules: Rules | None = None, sample: int = 1
    ) -> Job[Census]:
        """Spends at most this share of what is left, so that one hard census spares the rest."""
        if self.steps <= 0:
            self.decided = False
            return UNDECIDED
        budget = Budget(min(share * self.steps, self.max_census_steps))
        history = [self.history[row] for row in rows]
        limits = replace(self.limits, sample_size=sample)
        census = yield from count_job(rules or self.rules, history, Dice(0), limits, budget)
        yield None
        self.steps -= budget.spent + len(history)
        self.decided &= not census.undecided
        return census

    def suspects(self) -> Job[dict[int, list[AnyFeedback]]]:
        suspects, near_codes_job = {}, search_for(self.rules).near_codes_job
        rows = range(len(self.history))
        for row in reversed(rows):
            others = [other for other in rows if other != row]
            census = yield from self.census(others, sample=_SAMPLE_SIZE)
            if codes := list(census.codes):
                guess, given = self.history[row]
                if near_codes_job and not census.complete:
                    rest = [self.history[other] for other in others]
                    codes += yield from near_codes_job(self.rules, rest, self.history[row])
                parts = CodeSet(self.rules, codes).split(guess)
                suspects[row] = sorted(
                    parts, key=lambda f: (f.distance(given), -parts[f].bit_count())
                )
        return dict(sorted(suspects.items()))

    def clash(self, suspects: Collection[int]) -> Job[list[int]]:
        """Drops each row that the contradiction can do without. It needs all of the suspects."""
        for row, (_, feedback) in enumerate(self.history):
            if not self.rules.can_give(feedback):
                return [row]
        clash = list(range(len(self.history)))
        for row in reversed(range(len(self.history))):
            if row not in suspects:
                rest = [other for other in clash if other != row]
                census = yield from self.census(rest)
                if census.exact and not census.codes:
                    clash = rest
        return clash


def describe_clash(rules: Rules, history: History, clash: Sequence[int]) -> str:
    *others, last = (row + 1 for row in clash)
    if others:
        rows = ", ".join(map(str, others))
        return tr("Rows {rows} and {last} contradict each other.", rows=rows, last=last)
    try:
        guess, feedback = history[clash[0]]
        rules.check_feedback(feedback, guess)
    except InputError as error:
        return tr("Row {row}: {problem}", row=last, problem=error)
    return tr(
        "Row {row} is impossible in itself: no code gives that guess such feedback.", row=last
    )


def _describe_suspect(row: int, feedbacks: Sequence[AnyFeedback], notation: Notation) -> str:
    offers = " / ".join(map(notation.write_feedback, feedbacks[:MAX_SUGGESTIONS]))
    if "." in offers:  # A dot is a sign here, so the sentence's own must stand apart.
        offers = " / ".join(f"“{offer}”" for offer in offers.split(" / "))
    if notation.feedback == "{white},{black}":
        return tr(
            "Row {row} might have been {feedback} (white, black).", row=row + 1, feedback=offers
        )
    if notation.feedback != PLAIN_FEEDBACK or "," not in offers:
        return tr("Row {row} might have been {feedback}.", row=row + 1, feedback=offers)
    return tr("Row {row} might have been {feedback} (black, white).", row=row + 1, feedback=offers)


def describe_doubts(suspects: Collection[int], decided: bool) -> Iterator[str]:
    if not decided:
        yield tr("Whether another row could be the wrong one is undecided.")
    elif not suspects:
        yield tr("Correcting one row is not enough: at least two are wrong.")


def describe_rule(rules: Rules) -> str:
    if rules.generous:
        return tr(
            "All rows fit under the generous rule, by which every other peg whose colour is in "
            "the code gets a white."
        )
    return tr("All rows fit under the usual rule, by which each peg of the code counts once.")
