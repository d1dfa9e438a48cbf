"""Games as JSON, for reloads and links. Anybody can write a link, so all that is read is checked.

A secret is stored sealed: each peg is shifted by a number drawn from a seed that travels with it.
That keeps it from whoever reads or unpacks a link, though not from somebody who runs this code.
"""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from pycore.dice import Dice
from pycore.mastermind import Code, Feedback, Row, Rules
from web.views.checks import checked, items, require, whole
from web.views.mastermind.game import MOST_ROWS, Game
from web.views.tool import State

TRIES = range(1, 1_000_001)
SEEDS = range(2**53)


def write_game(game: Game, seed: int) -> State:
    return {
        "rules": asdict(game.rules),
        "rows": [[list(guess), list(feedback)] for guess, feedback in game.rows],
        "sealed": game.secret and list(_shifted(game.rules, game.secret, seed, 1)),
        "given_up": game.given_up,
    }


def read_game(state: State, seed: int) -> Game:
    rules = read_rules(state["rules"])
    rows = tuple(
        Row(_code(rules, guess), _feedback(rules, *pins))
        for guess, pins in items(state["rows"], MOST_ROWS)
    )
    secret = None
    if state["sealed"] is not None:
        secret = _code(rules, _shifted(rules, items(state["sealed"], rules.pegs), seed, -1))
        require(all(rules.score(secret, guess) == feedback for guess, feedback in rows))
    return Game(rules, rows, secret, checked(state["given_up"], bool))


def read_rules(state: State) -> Rules:
    tries = None if state["tries"] is None else whole(state["tries"], TRIES)
    switches = {name: checked(state[name], bool) for name in ("repeats", "blank", "generous")}
    return Rules(whole(state["pegs"]), whole(state["colours"]), tries, **switches)


def read_pegs(rules: Rules, pegs: Any) -> tuple[int | None, ...]:
    """A line that may have empty holes."""
    require(len(pegs) == rules.pegs)
    return tuple(peg if peg is None else whole(peg, range(rules.colours)) for peg in pegs)


def _feedback(rules: Rules, black: Any, white: Any) -> Feedback:
    return Feedback(
        whole(black, range(rules.pegs + 1)), whole(white, range(rules.pegs + 1 - black))
    )


def _code(rules: Rules, pegs: Any) -> Code:
    code = tuple(map(whole, items(pegs, rules.pegs)))
    rules.check_code(code)
    return code


def _shifted(rules: Rules, code: Sequence[int], seed: int, sign: int) -> Code:
    dice = Dice(f"{seed}/seal")
    return tuple((peg + sign * dice.below(rules.colours)) % rules.colours for peg in code)
