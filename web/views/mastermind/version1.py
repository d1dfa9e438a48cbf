"""Version 1 stored all ways to play in one state, with one set of options for them all."""

from web.views.mastermind.board.draft import LineDraft
from web.views.mastermind.saves import SEEDS, read_pegs, read_rules, write_draft
from web.views.tool import State
from web.views.validate import fields, items, require, whole

_TABS = {"play": ("fair", "evasive", "challenge"), "solver": ("answering", "watching")}
_WAYS = {*_TABS["play"], *_TABS["solver"], "duel", "helper", "lab"}


def upgraded(state: State) -> dict[str, State]:
    options, work = state["setup"], fields(state["work"])
    require(set(work) <= _WAYS)
    documents = {
        name: (fields(each) if name == "lab" else _game(fields(each))) | {"options": options}
        for name, each in work.items()
    }
    for tab, ways in _TABS.items():
        if present := [way for way in (*items(state["chosen"], len(_WAYS)), *work) if way in ways]:
            documents[tab] = {"way": present[0]}
    # A link holds one way, and its options are not the user's own.
    return documents | {"settings": options} if set(work) == _WAYS else documents


def _game(state: State) -> State:
    rules, seed = read_rules(fields(state["game"])["rules"]), whole(state["seed"], SEEDS)
    draft = LineDraft(rules, 0, read_pegs(rules, state["open"])) if state["open"] else None
    added = {"confirmed": False, "correction": None, "file": None, "retry": False}
    return state | added | {"open": write_draft(draft, seed)}
