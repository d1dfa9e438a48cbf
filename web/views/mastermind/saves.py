"""Games as JSON, for reloads and links. Anybody can write a link, so all that is read is checked.

A secret is stored sealed: each peg is shifted by a number drawn from a seed that travels with it.
That keeps it from whoever reads or unpacks a link, though not from somebody who runs this code.
"""

from collections.abc import Container
from dataclasses import asdict
from typing import Any, TypeVar

from pycore.dice import Dice
from pycore.mastermind import Code, Feedback, Row, Rules
from web.views.mastermind.game import MOST_ROWS, Game
from web.views.tool import State

T = TypeVar("T")

TRIES = range(1, 1_000_001)
SEEDS = range(2**53)


def checked(value: Any, kind: type[T], allowed: Container[object] | None = None) -> T:
    if type(value) is not kind or (allowed is not None and value not in allowed):
        raise ValueError(f"no fitting {kind.__name__}")
    return value


def write_game(game: Game, seed: int) -> State:
    return {
        "rules": asdict(game.rules),
        "rows": [[list(guess), list(feedback)] for guess, feedback in game.rows],
        "sealed": game.secret and list(_shifted(game.rules, game.secret, seed, 1)),
        "given_up": game.given_up,
    }


def read_game(state: State, seed: int) -> Game:
    rules = read_rules(state["rules"])
    if len(state["rows"]) > MOST_ROWS:
        raise ValueError("too many rows")
    rows = tuple(
        Row(_code(rules, guess), _feedback(rules, feedback)) for guess, feedback in state["rows"]
    )
    secret = None
    if state["sealed"] is not None:
        secret = _code(rules, _shifted(rules, state["sealed"], seed, -1))
        if any(rules.score(secret, guess) != feedback for guess, feedback in rows):
            raise ValueError("the rows do not fit the secret")
    return Game(rules, rows, secret, checked(state["given_up"], bool))


def read_rules(state: State) -> Rules:
    tries = None if state["tries"] is None else checked(state["tries"], int, TRIES)
    pegs, colours = checked(state["pegs"], int), checked(state["colours"], int)
    switches = {name: checked(state[name], bool) for name in ("repeats", "blank", "generous")}
    return Rules(pegs, colours, tries, **switches)


def read_pegs(rules: Rules, pegs: Any) -> tuple[int | None, ...]:
    """A line that may have empty holes."""
    if len(pegs) != rules.pegs:
        raise ValueError("not one peg for each hole")
    return tuple(peg if peg is None else checked(peg, int, range(rules.colours)) for peg in pegs)


def _feedback(rules: Rules, pins: Any) -> Feedback:
    black, white = (checked(count, int, range(rules.pegs + 1)) for count in pins)
    return Feedback(black, checked(white, int, range(rules.pegs + 1 - black)))


def _code(rules: Rules, pegs: Any) -> Code:
    code = tuple(checked(peg, int) for peg in pegs)
    rules.check_code(code)
    return code


def _shifted(rules: Rules, code: Any, seed: int, sign: int) -> Code:
    dice = Dice(f"{seed}/seal")
    return tuple((peg + sign * dice.below(rules.colours)) % rules.colours for peg in code)
