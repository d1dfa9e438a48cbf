"""Version 1 stored all ways to play in one state, with one set of options for them all."""

from collections.abc import Mapping, Sequence

from web.views.mastermind.draft import Draft
from web.views.mastermind.saves import SEEDS, read_pegs, read_rules, write_draft
from web.views.tool import State
from web.views.validate import items, require, whole


def from_version_1(state: State, tabs: Mapping[str, Sequence[str]]) -> dict[str, State]:
    options, work = state["setup"], state["work"]
    every_way = {way for ways in tabs.values() for way in ways}
    require(set(work) <= every_way)
    documents = {
        name: (each if name == "lab" else _game(each)) | {"options": options}
        for name, each in work.items()
    }
    for slug, ways in tabs.items():
        present = [way for way in (*items(state["chosen"], len(tabs)), *work) if way in ways]
        if present and len(ways) > 1:
            documents[slug] = {"way": present[0]}
    # A link holds one way, and its options are not the user's own.
    return documents | {"settings": options} if set(work) == every_way else documents


def _game(state: State) -> State:
    rules, seed = read_rules(state["game"]["rules"]), whole(state["seed"], SEEDS)
    draft = Draft(rules, 0, read_pegs(rules, state["open"])) if state["open"] else None
    added = {"confirmed": False, "correction": None, "file": None}
    return state | added | {"open": write_draft(draft, seed)}
