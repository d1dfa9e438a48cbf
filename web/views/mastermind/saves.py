"""Games as JSON, for reloads and links. Anybody can write a link, so all that is read is checked.

A secret is stored sealed: each peg is shifted by a number drawn from a seed that travels with it.
That keeps it from whoever reads or unpacks a link, though not from somebody who runs this code.
"""

from collections.abc import Sequence
from typing import Any

from pycore.dice import Dice
from pycore.mastermind import STRATEGIES, Code, Feedback, Row, Rules
from web.views.mastermind.draft import Draft
from web.views.mastermind.game import MOST_ROWS, Game
from web.views.mastermind.options import Options
from web.views.mastermind.palette import PAINTS, Palette
from web.views.tool import State
from web.views.validate import checked, items, require, whole

TRIES = range(1, 1_000_001)
SEEDS = range(2**53)


def write_game(game: Game, seed: int) -> State:
    return {
        "rules": write_rules(game.rules),
        "rows": [[list(guess), list(feedback)] for guess, feedback in game.rows],
        "sealed": game.secret and _shifted(game.rules, game.secret, seed, 1),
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


def write_draft(draft: Draft | None, seed: int) -> State | None:
    """Its pegs are sealed too, since they may be a secret in the making."""
    if not draft:
        return None
    return {"sealed": _shifted(draft.rules, draft.pegs, seed + 2, 1), "pins": draft.feedback}


def read_draft(state: State | None, rules: Rules, seed: int) -> Draft | None:
    if state is None:
        return None
    pegs = read_pegs(rules, _shifted(rules, read_pegs(rules, state["sealed"]), seed + 2, -1))
    feedback = None if state["pins"] is None else _feedback(rules, *state["pins"])
    return Draft.empty(rules, 0, feedback).with_pegs(pegs)


def write_options(options: Options) -> State:
    return {
        "paints": options.palette.order,
        "numbered": options.palette.numbered,
        "strategy": options.strategy,
        "possible_only": options.possible_only,
    }


def read_options(state: State) -> Options:
    return Options(
        read_palette(state["paints"], checked(state["numbered"], bool)),
        checked(state["strategy"], str, STRATEGIES),
        checked(state["possible_only"], bool),
    )


def read_palette(paints: Any, numbered: bool = False) -> Palette:
    require(sorted(items(paints, len(PAINTS))) == sorted(PAINTS))
    return Palette(tuple(paints), numbered)


def write_rules(rules: Rules) -> State:
    return {
        "pegs": rules.pegs,
        "colours": rules.colours,
        "tries": rules.tries,
        "repeats": rules.repeats,
        "blank": rules.blank,
        "generous": rules.generous,
    }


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


def _shifted(rules: Rules, pegs: Sequence[int | None], seed: int, sign: int) -> list[int | None]:
    dice = Dice(f"{seed}/seal")
    shifts = ((peg, sign * dice.below(rules.colours)) for peg in pegs)
    return [None if peg is None else (peg + shift) % rules.colours for peg, shift in shifts]
