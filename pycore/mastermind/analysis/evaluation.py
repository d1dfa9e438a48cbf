"""A strategy against many secrets: its tree of moves, and how many guesses its games take."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from pycore import arguments
from pycore.dice import Dice
from pycore.errors import bad_input
from pycore.jobs import Job, stage
from pycore.language import number
from pycore.mastermind.codes.codeset import MAX_LISTED
from pycore.mastermind.feedback import AnyFeedback
from pycore.mastermind.rules import Code, History, Row, Rules

if TYPE_CHECKING:
    from pycore.mastermind.solver import Solver


@dataclass(frozen=True)
class Tree:
    """A guess, which `games` games reach and `wins` of them end with, and what follows it."""

    guess: Code
    games: int
    wins: int
    proven: bool
    branches: Mapping[AnyFeedback, "Tree"]

    def lengths(self) -> Iterator[int]:
        """The number of guesses in each game."""
        yield from [1] * self.wins
        for branch in self.branches.values():
            yield from (1 + length for length in branch.lengths())


@dataclass(frozen=True)
class Evaluation:
    """`histogram` maps a number of guesses to the number of games that took so many.

    `proven` tells that every move was proven best. `past_limit` counts the games that took more
    guesses than the rules allow.
    """

    histogram: Mapping[int, int]
    proven: bool
    past_limit: int

    @property
    def games(self) -> int:
        return sum(self.histogram.values())

    @property
    def total(self) -> int:
        return sum(guesses * games for guesses, games in self.histogram.items())

    @property
    def worst(self) -> int:
        return max(self.histogram)

    @property
    def mean(self) -> float:
        return self.total / self.games


def evaluate_job(solver: "Solver", sample: int | None = None) -> Job[Evaluation]:
    rules, seed, by_chance = solver.rules, solver.seed, solver.chosen.by_chance
    secrets = _every_code(rules) if sample is None else _random_codes(rules, sample, seed)
    # Games that begin alike share their moves, unless each game has its own luck.
    groups = [[secret] for secret in secrets] if by_chance else [secrets]
    lengths: Counter[int] = Counter()
    proven = True
    for done, group in enumerate(groups):
        own_seed = Dice(f"{seed}/game/{done}").below(10**9) if by_chance else seed
        job = _grow(replace(solver, seed=own_seed), [], group)
        tree = yield from stage(job, done / len(groups), (done + 1) / len(groups))
        lengths.update(tree.lengths())
        proven &= tree.proven
    late = sum(games for length, games in lengths.items() if rules.tries and length > rules.tries)
    return Evaluation(dict(sorted(lengths.items())), proven, past_limit=late)


def tree_job(solver: "Solver") -> Job[Tree]:
    return _grow(solver, [], _every_code(solver.rules))


def _grow(solver: "Solver", history: History, secrets: Sequence[Code]) -> Job[Tree]:
    rules = solver.rules
    move = yield from stage(solver.move_job(history), 0, 0)
    parts = defaultdict(list)
    for secret in secrets:
        parts[rules.score_unchecked(secret, move.guess)].append(secret)
    done = wins = len(parts.pop(rules.win, []))
    branches = {}
    for feedback, part in sorted(parts.items()):
        job = _grow(solver, [*history, Row(move.guess, feedback)], part)
        start, done = done, done + len(part)
        branches[feedback] = yield from stage(job, start / len(secrets), done / len(secrets))
    yield 1
    proven = move.proven and all(branch.proven for branch in branches.values())
    return Tree(move.guess, len(secrets), wins, proven, branches)


def _every_code(rules: Rules) -> list[Code]:
    if rules.size > MAX_LISTED:
        raise bad_input(
            "This board has {size} codes, and at most {most} can all be played. "
            "Evaluate a sample of them instead.",
            size=number(rules.size),
            most=number(MAX_LISTED),
        )
    return list(rules.codes())


def _random_codes(rules: Rules, sample: int, seed: int) -> list[Code]:
    sample = arguments.integer("sample", sample)
    if not 1 <= sample <= MAX_LISTED:
        raise bad_input(
            "A sample has 1 to {most} games, not {n}.", most=number(MAX_LISTED), n=sample
        )
    dice = Dice(f"{seed}/secrets")
    return [rules.random_code(dice) for _ in range(sample)]
