"""A checked deck, ready to be shown."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import chain

from pycore.dobble.deck import make_deck
from pycore.dobble.detective import Findings, check_deck
from pycore.dobble.missing import MissingCard, NamedCard
from pycore.dobble.printing.pack import Pack
from pycore.jobs import Job, finish
from web.views.dobble.pictures import built_in
from web.views.dobble.printer import named_pack_job
from web.views.host import Host

_LEFT_OUT = (20, 56)


def example() -> str:
    """Like the retail box: the plane of order 7 without two of its cards."""
    symbols = built_in(57)
    cards = [card for number, card in enumerate(make_deck(8)) if number not in _LEFT_OUT]
    return "\n".join(", ".join(symbols[symbol].name for symbol in card) for card in cards)


@dataclass(frozen=True)
class Case:
    """`pack` draws the `cards`: the sound ones, the missing ones, and one way to fill the rest."""

    findings: Findings
    cards: list[NamedCard]
    pack: Pack

    @property
    def steps(self) -> tuple[MissingCard, ...]:
        return self.findings.completion.steps if self.findings.completion else ()

    @property
    def missing(self) -> range:
        return range(len(self.findings.sound), len(self.findings.sound) + len(self.steps))

    @property
    def possible(self) -> range:
        return range(self.missing.stop, len(self.cards))

    @cached_property
    def numbers(self) -> dict[str, int]:
        """The pack's number for each symbol."""
        return dict(zip(chain(*self.cards), chain(*self.pack.cards), strict=True))


def case_job(host: Host, findings: Findings) -> Job[Case]:
    possible = findings.completion.example if findings.completion else ()
    cards = [*findings.sound, *findings.missing, *possible]
    return Case(findings, cards, (yield from named_pack_job(host, cards)))


@lru_cache(1)
def example_case(host: Host, text: str) -> Case:
    return finish(case_job(host, check_deck(text)))
