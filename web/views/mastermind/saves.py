"""Games as JSON, for reloads and links. Anybody can write a link, so all that is read is checked.

A secret is stored sealed: each peg is shifted by a number drawn from a seed that travels with it.
That keeps it from whoever reads or unpacks a link, though not from somebody who runs this code.
"""

from collections.abc import Sequence
from typing import Any

from pycore.dice import Dice
from pycore.mastermind import STRATEGIES, AnyFeedback, Code, Row, Rules
from pycore.mastermind.rules import RULES_SINCE_VERSION_2, SWITCHES
from web.views.mastermind.board.draft import LineDraft
from web.views.mastermind.board.palette import PAINTS, Palette
from web.views.mastermind.game import MAX_ROWS, CodeGame
from web.views.mastermind.options import Options
from web.views.tool import State
from web.views.validate import checked, fields, items, require, whole

TRIES = range(1, 1_000_001)
SEEDS = range(2**53)


def write_game(game: CodeGame, seed: int) -> State:
    return {
        "rules": write_rules(game.rules),
        "rows": [[list(guess), pins] for guess, pins in game.rows],
        "sealed": game.secret and _shifted(game.rules, game.secret, seed, 1),
        "given_up": game.given_up,
    }


def read_game(value: Any, seed: int) -> CodeGame:
    state = fields(value)
    rules = read_rules(state["rules"])
    pairs = (items(row, 2) for row in items(state["rows"], MAX_ROWS))
    rows = tuple(Row(_code(rules, guess), _feedback(rules, pins)) for guess, pins in pairs)
    secret = None
    if state["sealed"] is not None:
        secret = _code(rules, _shifted(rules, read_pegs(rules, state["sealed"]), seed, -1))
        require(all(rules.score(secret, guess) == feedback for guess, feedback in rows))
    return CodeGame(rules, rows, secret, checked(state["given_up"], bool))


def write_draft(draft: LineDraft | None, seed: int) -> State | None:
    """Its pegs are sealed too, since they may be a secret in the making."""
    if not draft:
        return None
    return {"sealed": _shifted(draft.rules, draft.pegs, seed + 2, 1), "pins": draft.feedback}


def read_draft(value: Any, rules: Rules, seed: int) -> LineDraft | None:
    if value is None:
        return None
    state = fields(value)
    pegs = read_pegs(rules, _shifted(rules, read_pegs(rules, state["sealed"]), seed + 2, -1))
    feedback = None if state["pins"] is None else _feedback(rules, state["pins"])
    return LineDraft.empty(rules, 0, feedback).with_pegs(pegs)


def write_options(options: Options) -> State:
    return {
        "paints": options.palette.order,
        "numbered": options.palette.numbered,
        "strategy": options.strategy,
        "possible_only": options.possible_only,
    }


def read_options(value: Any) -> Options:
    state = fields(value)
    return Options(
        read_palette(state["paints"], numbered=checked(state["numbered"], bool)),
        checked(state["strategy"], str, STRATEGIES),
        checked(state["possible_only"], bool),
    )


def read_palette(paints: Any, *, numbered: bool = False) -> Palette:
    require(sorted(checked(paint, str) for paint in items(paints, len(PAINTS))) == sorted(PAINTS))
    return Palette(tuple(paints), numbered)


def write_rules(rules: Rules) -> State:
    return {
        "pegs": rules.pegs,
        "colours": rules.colours,
        "tries": rules.tries,
        **{name: getattr(rules, name) for name in SWITCHES},
    }


def read_rules(value: Any) -> Rules:
    state = fields(RULES_SINCE_VERSION_2 | fields(value))
    tries = None if state["tries"] is None else whole(state["tries"], TRIES)
    switches = {name: checked(state[name], bool) for name in SWITCHES}
    return Rules(whole(state["pegs"]), whole(state["colours"]), tries, **switches)


def read_pegs(rules: Rules, pegs: Any) -> tuple[int | None, ...]:
    """A line that may have empty holes."""
    require(len(items(pegs, rules.pegs)) == rules.pegs)
    return tuple(peg if peg is None else whole(peg, range(rules.colours)) for peg in pegs)


def _feedback(rules: Rules, pins: Any) -> AnyFeedback:
    feedback = rules.feedback_type.checked(pins, rules.pegs)
    require(min(feedback.black, feedback.white) >= 0 and feedback.hits <= rules.pegs)
    return feedback


def _code(rules: Rules, pegs: Any) -> Code:
    code = tuple(map(whole, items(pegs, rules.pegs)))
    rules.check_code(code)
    return code


def _shifted(rules: Rules, pegs: Sequence[int | None], seed: int, sign: int) -> list[int | None]:
    dice = Dice(f"{seed}/seal")
    shifts = ((peg, sign * dice.below(rules.colours)) for peg in pegs)
    return [None if peg is None else (peg + shift) % rules.colours for peg, shift in shifts]
