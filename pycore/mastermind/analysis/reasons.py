"""Why a move was worse than the best one."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pycore.language import number, tr
from pycore.mastermind.codes.codeset import CodeSet
from pycore.mastermind.puzzles.objections import Objection, objections
from pycore.mastermind.puzzles.phrases import DIGITS
from pycore.mastermind.rules import Code
from pycore.mastermind.strategies.position import Position


class CodesLeft(NamedTuple):
    """What a guess leaves to be told apart, after its worst feedback and on average."""

    most: int
    mean: float


@dataclass(frozen=True)
class Weakness:
    """`played` and `best` are estimates from a sample unless `counted`."""

    objection: Objection | None
    played: CodesLeft
    best: CodesLeft
    counted: bool

    def sentences(self, names: Sequence[str] = DIGITS) -> str:
        """`names` has a word for each colour."""
        objection = self.objection.sentence(names) if self.objection else ""
        said = " ".join(filter(None, (objection, self._comparison())))
        return said or tr("The codes that it could leave are harder to tell apart.")

    def _comparison(self) -> str:
        def figure(codes: float, decimals: int) -> str:
            if self.counted:
                return number(codes, decimals)
            return "≈" + number(int(float(f"{codes:.2g}")))

        if not self.best.most:
            return tr("Only one code was left.") if self.counted else ""
        played, best = (figure(each.most, 0) for each in (self.played, self.best))
        if self.played.most > self.best.most and played != best:
            return tr(
                "This guess could leave {played} codes, the best one at most {best}.",
                played=played,
                best=best,
            )
        played, best = (figure(each.mean, 1) for each in (self.played, self.best))
        if self.played.mean > self.best.mean and played != best:
            return tr(
                "On average this guess leaves {played} codes, the best one {best}.",
                played=played,
                best=best,
            )
        return ""


def weakness(position: Position, guess: Code, best: Code) -> Weakness:
    """What speaks against the best guess too is no reason: a good probe may ignore a fact."""
    rules, history, census = position.rules, position.history, position.census
    secrets = CodeSet(rules, census.codes)

    def left_by(code: Code) -> CodesLeft:
        sizes, listed = secrets.sizes(code), len(census.codes)
        mean = sum(size * size for size in sizes) * census.count / listed**2
        return CodesLeft(max(sizes, default=0) * census.count // listed, mean)

    against_best = objections(rules, history, best)
    is_probe = any(each.kind != "known" for each in against_best)
    reasons = (
        each
        for each in objections(rules, history, guess)
        if each not in against_best and not (is_probe and each.kind == "misfits")
    )
    return Weakness(next(reasons, None), left_by(guess), left_by(best), census.complete)
