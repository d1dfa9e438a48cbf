"""What the user chooses beside the rules: the pegs' colours, and how the solver plays."""

from dataclasses import dataclass, field

from pycore.language import marked
from pycore.mastermind import STRATEGIES, Rules
from web.views.mastermind.board.palette import Palette

BEST = "optimal"
STRATEGY_TITLES = {
    "optimal": marked("Optimal"),
    "most-parts": marked("Most parts"),
    "expected-size": marked("Expected size"),
    "entropy": marked("Entropy"),
    "knuth": marked("Knuth"),
    "random": marked("Random"),
    "count-up": marked("Count up"),
    "careless": marked("Careless"),
    "simple": marked("Simple"),
}


@dataclass(frozen=True)
class Options:
    palette: Palette = field(default_factory=Palette)
    strategy: str = BEST
    possible_only: bool = False

    def strategy_on(self, rules: Rules) -> str:
        return self.strategy if STRATEGIES[self.strategy].fits(rules) else BEST
