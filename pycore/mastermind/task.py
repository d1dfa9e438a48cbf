"""The learner's task: a player that breaks every code of the classic game.

Games that begin alike share their calls: each history is asked once, and the player's variables
are put back before each other answer to the same guess. So Knuth's costly first moves are made
once, not 1,296 times.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from pycore.judge.assignments import Assignment
from pycore.judge.outcome import Mistake, MistakeError, Outcome, wrong
from pycore.judge.solution import Solution
from pycore.judge.values import is_sequence, plain, shown, shown_call
from pycore.language import Message, marked
from pycore.mastermind.feedback import AnyFeedback
from pycore.mastermind.rules import Code, Rules

# Guesses over all codes, by the name of the strategy.
PUBLISHED = {
    "optimal": 5625,
    "most-parts": 5668,
    "expected-size": 5696,
    "entropy": 5722,
    "knuth": 5801,
    "simple": 7471,
}

_RULES = Rules()
_COLOURS = {sign: colour for colour in range(_RULES.colours) for sign in (colour, str(colour))}

_STARTER = '''\
def guess(history, pegs, colours):
    """Return the next code to try, such as (0, 0, 1, 1)."""
    # history is [] at first, and then like [((0, 0, 1, 1), 1, 2)]: code, black, white.
    ...
'''

# The code, the same as the player wrote it, and the answer.
_Rows = list[tuple[Code, Any, AnyFeedback]]


class _Match:
    """With `echo`, the history has the codes as the player wrote them, and not as tuples."""

    def __init__(self, solution: Solution, name: str, *, echo: bool) -> None:
        self._solution, self._name, self._echo = solution, name, echo
        self.tries: dict[Code, int] = {}
        self.rows: _Rows = []
        self.writes_tuples = True
        self.first_output = self.last_output = ""
        self.failure: MistakeError | None = None
        try:
            self._play_all(list(_RULES.codes()))
        except MistakeError as error:
            self.failure = error

    def _play_all(self, secrets: list[Code]) -> None:
        try:
            self._solution.reset()
            self._play(secrets, [])
        except MistakeError as error:
            # The first game is a real one, and need not be waited for twice.
            if error.stopped and self._secret == secrets[0]:
                raise
            self._play_afresh(self._secret)
        else:
            shared, real = self.rows, self._play_whole(self._secret)
            # A player with dice of its own plays differently each time.
            if real == shared or real != self._play_whole(self._secret):
                return
        # State can hide where it is not put back, as in an iterator. Then only real games count.
        self.tries.clear()
        for secret in secrets:
            self._play_whole(secret)

    def _play_whole(self, secret: Code) -> _Rows:
        try:
            self._solution.reset()
            self._play([secret], [])
        except MistakeError:
            self._play_afresh(secret)
        return self.rows

    def _play_afresh(self, secret: Code) -> None:
        self._solution.load({})
        self._solution.meter.printed.take()
        self._play([secret], [])

    def _play(self, secrets: Sequence[Code], rows: _Rows) -> None:
        self._secret, self.rows = secrets[0], rows
        if len(rows) == _RULES.tries:
            raise MistakeError(Mistake(Message("It does not break this code within ten tries.")))
        code, written = self._ask(rows)
        parts = defaultdict(list)
        for secret in secrets:
            parts[_RULES.score_unchecked(secret, code)].append(secret)
        if parts.pop(_RULES.win, None):
            self.tries[code] = len(rows) + 1
        self._solution.meter.advance(len(self.tries) / _RULES.size)
        restore = self._solution.remember() if len(parts) > 1 else None
        for feedback, part in parts.items():
            if restore:
                restore()
            self._play(part, [*rows, (code, written, feedback)])

    def _ask(self, rows: _Rows) -> tuple[Code, Any]:
        solution, arguments = self._solution, self._arguments(rows)
        call = shown_call(self._name, arguments)
        try:
            # With a seed for each history, a lost game of a random player can be repeated.
            written = solution.run(lambda: plain(solution.names[self._name](*arguments)), call)
        except MistakeError as error:
            raise MistakeError(replace(error.mistake, call=call), stopped=error.stopped) from None
        finally:
            self.last_output = solution.meter.printed.take()
            self.first_output = self.first_output or self.last_output
        pegs = written if is_sequence(written) or isinstance(written, str) else ()
        if len(pegs) != _RULES.pegs or not all(peg in tuple(_COLOURS) for peg in pegs):
            message = Message("A code must be four numbers from 0 to 5.")
            raise MistakeError(Mistake(message, call=call, gave=shown(written)))
        code = tuple(_COLOURS[peg] for peg in pegs)
        self.writes_tuples &= written == code
        return code, written

    def _arguments(self, rows: _Rows) -> tuple[object, ...]:
        history = [(written[:] if self._echo else code, *pins) for code, written, pins in rows]
        return history, _RULES.pegs, _RULES.colours

    def outcome(self) -> Outcome:
        if self.failure:
            rows = [(code, *feedback) for code, _, feedback in self.rows]
            picture = {"kind": "game", "secret": self._secret, "rows": rows}
            return wrong(replace(self.failure.mistake, picture=picture), output=self.last_output)
        text = marked("It breaks every code. Its longest game takes {tries} tries.")
        message = Message(text, tries=max(self.tries.values()))
        return Outcome("right", message, output=self.first_output, total=sum(self.tries.values()))


def _judge(solution: Solution, name: str, _: object) -> Outcome:
    matches = [first := _Match(solution, name, echo=False)]
    if first.failure and not first.writes_tuples:
        matches.append(_Match(solution, name, echo=True))
    return max(matches, key=lambda match: (len(match.tries), len(match.rows))).outcome()


ASSIGNMENT = Assignment(
    title=marked("Write a player"),
    statement=marked(
        "Write `guess(history, pegs, colours)`. It returns the next code: a tuple of 4 numbers "
        "from 0 to 5. `history` is a list of `(code, black, white)` for the game so far. "
        "Break all 1,296 codes, each within ten tries. How few guesses do you need in total?"
    ),
    starter=_STARTER,
    functions=("guess",),
    judge=_judge,
    max_call_steps=100_000_000,
    max_call_seconds=60,
    max_function_seconds=600,
)
