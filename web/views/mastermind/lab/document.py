"""What the lab compares, and on which codes."""

from pycore.mastermind import STRATEGIES, Rules
from pycore.mastermind.codes.codeset import MAX_LISTED
from web.views.mastermind.documents import RulesDocument
from web.views.mastermind.options import BEST
from web.views.mastermind.saves import read_rules, write_rules
from web.views.queries import Answers
from web.views.tool import State
from web.views.validate import checked, items, whole

SAMPLES = (10, 100, 1000)

_MAX_CODES_AT_ONCE = Rules().size  # on larger boards the lab waits to be started


class LabDocument(RulesDocument):
    _rules = Rules()
    compared = frozenset({BEST, "knuth", "simple"})
    sample: int | None = None
    started = True

    @property
    def rules(self) -> Rules:
        return self._rules

    def adopt(self, rules: Rules, answers: Answers) -> None:
        self.end_tasks()
        self.started = rules.size <= _MAX_CODES_AT_ONCE
        if rules.size != self.rules.size:
            self.sample = None if self.started else SAMPLES[rules.size <= MAX_LISTED]
        self._rules = rules

    def snapshot(self) -> State:
        return super().snapshot() | {
            "rules": write_rules(self.rules),
            "compared": sorted(self.compared),
            "sample": self.sample,
        }

    def restore(self, state: State) -> None:
        super().restore(state)
        self._rules = read_rules(state["rules"])
        self.started = self.rules.size <= _MAX_CODES_AT_ONCE
        compared = items(state["compared"], len(STRATEGIES))
        self.compared = frozenset(checked(name, str, STRATEGIES) for name in compared)
        plays_all = state["sample"] is None and self.rules.size <= MAX_LISTED
        self.sample = None if plays_all else whole(state["sample"], SAMPLES)
