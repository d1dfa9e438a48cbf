"""How much work the solver may do."""

from dataclasses import dataclass

from pycore.budget import Budget
from pycore.mastermind.codes.codeset import MAX_LISTED
from pycore.mastermind.rules import Rules


@dataclass(frozen=True, kw_only=True)
class Limits:
    """Steps are those of a `Budget`. Without `census_steps`, they depend on the colours."""

    census_steps: int | None = None  # for finding the codes that fit
    move_steps: int = 500_000  # for choosing a guess
    max_listed: int = MAX_LISTED  # The codes of a larger board are searched for, not filtered.
    max_blocks: int = 3000  # With more, the codes are estimated, not counted.
    sample_size: int = 2000

    def census_budget(self, rules: Rules) -> Budget:
        usual = 550_000 if rules.colours <= 12 else 4_000_000
        return Budget(usual if self.census_steps is None else self.census_steps)


DEFAULT_LIMITS = Limits()
