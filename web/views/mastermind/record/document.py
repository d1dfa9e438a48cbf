"""The record holds a few figures for each game. The games themselves are in “My work”."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from pycore.drawing import Drawing, Figure, Size, rectangle
from pycore.language import trn
from pycore.mastermind import MoveReview
from pycore.mastermind.rules import MAX_COLOURS, MAX_PEGS
from web.views.mastermind import ways_on
from web.views.mastermind.game import MAX_ROWS, CodeGame
from web.views.mastermind.modes.base import Mode
from web.views.mastermind.saves import SEEDS, read_game, write_game
from web.views.tool import State
from web.views.validate import checked, fields, items, require, whole
from web.views.work.personal import PersonalDocument
from web.views.work.saved_work import SECONDS, digest

_MAX_SEEDS = 100
_MAX_GIVEN_AWAY = 100 * MAX_ROWS


@dataclass(frozen=True)
class Result:
    """How a game first ended. Its rows stay here only while it is `unreviewed`."""

    way: str
    seconds: int
    pegs: int
    colours: int
    hinted: bool
    given_up: bool
    given_away: float | None = None
    unreviewed: CodeGame | None = None

    @property
    def loss(self) -> float:
        return self.given_away or 0

    @property
    def shows_skill(self) -> bool:
        """A game that was given up had fewer moves in which to give something away."""
        return not (self.hinted or self.given_up)


class Played(NamedTuple):
    """The seeds of the latest games that were `begun` and `hinted`, and results by `game_key`."""

    begun: tuple[int, ...]
    hinted: tuple[int, ...]
    results: dict[str, Result]


def game_key(mode: Mode) -> str:
    """Two tabs may start from the same seed, and then their codes or first guesses differ."""
    code = mode.game.secret if mode.HIDES_CODE else [row.guess for row in mode.game.rows[:1]]
    return digest(f"{mode.seed} {code}")


class SkillRecord(PersonalDocument[Played]):
    """Only a game that was begun here counts, because a link may bring somebody else's moves."""

    here = Played((), (), {})

    @property
    def results(self) -> dict[str, Result]:
        """The oldest first. If two tabs have ended the same game, the first ending counts."""
        found = [each for played in self.values for each in played.results.items()]
        found.sort(key=lambda each: each[1].seconds)
        results: dict[str, Result] = {}
        for key, result in found:
            if key not in results or (results[key].unreviewed and not result.unreviewed):
                results[key] = result
        return results

    def note_beginning(self, mode: Mode) -> None:
        self.here = self.here._replace(begun=_with_seed(self.here.begun, mode))

    def note_hint(self, mode: Mode) -> None:
        self.here = self.here._replace(hinted=_with_seed(self.here.hinted, mode))

    def note_ending(self, way: str, mode: Mode) -> None:
        key, game = game_key(mode), mode.game
        if key in self.here.results:
            return
        self.read_stored()
        if key not in self.results and any(mode.seed in each.begun for each in self.values):
            self.here = self._with_result(
                key,
                Result(
                    way=way,
                    seconds=int(self.host.now()),
                    pegs=game.rules.pegs,
                    colours=game.rules.colours,
                    hinted=any(mode.seed in each.hinted for each in self.values),
                    given_up=game.given_up,
                    unreviewed=CodeGame(game.rules, game.rows),
                ),
            )

    def note_review(self, key: str, moves: Sequence[MoveReview]) -> None:
        given_away = round(sum(move.loss for move in moves), 3) if moves else None
        result = replace(self.results[key], given_away=given_away, unreviewed=None)
        self.here = self._with_result(key, result)

    def _with_result(self, key: str, result: Result) -> Played:
        return self.here._replace(results=self.here.results | {key: result})

    def snapshot(self) -> State:
        begun, hinted, results = self.here
        written = {key: _write_result(result) for key, result in results.items()}
        return {"begun": list(begun), "hinted": list(hinted), "results": written}

    def read(self, state: State) -> Played:
        begun, hinted = (
            tuple(whole(seed, SEEDS) for seed in items(state[name], _MAX_SEEDS))
            for name in ("begun", "hinted")
        )
        results = {key: _read_result(each) for key, each in fields(state["results"]).items()}
        return Played(begun, hinted, results)

    @property
    def is_work(self) -> bool:
        return bool(self.here.results)

    def title(self) -> str:
        return trn("Your record of {n} game", "Your record of {n} games", len(self.here.results))

    def thumbnail(self, room: Size) -> Drawing:
        """Bars that get shorter."""
        unit = min(room) / 24
        bars = (
            rectangle((3 + 5 * place) * unit, (21 - height) * unit, 3 * unit, height * unit, unit)
            for place, height in enumerate((17, 10, 12, 5))
        )
        return Drawing(Size(24 * unit, 24 * unit), [Figure("".join(bars), fill="--accent")])

    def reveal(self) -> str:
        *_, latest = self.here.results.values()
        return self.tool.document(latest.way).reveal()


def _with_seed(seeds: tuple[int, ...], mode: Mode) -> tuple[int, ...]:
    return seeds if mode.seed in seeds else (*seeds, mode.seed)[-_MAX_SEEDS:]


def _write_result(result: Result) -> State:
    return {
        "way": result.way,
        "seconds": result.seconds,
        "pegs": result.pegs,
        "colours": result.colours,
        "hinted": result.hinted,
        "given_up": result.given_up,
        "given_away": result.given_away,
        "unreviewed": result.unreviewed and write_game(result.unreviewed, 0),
    }


def _read_result(value: Any) -> Result:
    state = fields(value)
    given_away = state["given_away"]
    if given_away is not None:
        require(type(given_away) in (int, float) and 0 <= given_away < _MAX_GIVEN_AWAY)
    return Result(
        way=checked(state["way"], str, ways_on("play")),
        seconds=whole(state["seconds"], SECONDS),
        pegs=whole(state["pegs"], range(1, MAX_PEGS + 1)),
        colours=whole(state["colours"], range(1, MAX_COLOURS + 1)),
        hinted=checked(state["hinted"], bool),
        given_up=checked(state["given_up"], bool),
        given_away=given_away,
        unreviewed=None if state["unreviewed"] is None else read_game(state["unreviewed"], 0),
    )
