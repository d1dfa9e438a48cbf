"""Checking a deck from start to end, and putting what was found into words."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from pycore.dobble.faults import Fault, Repair, faults_job
from pycore.dobble.missing import Completion, MissingCard, NamedCard, SearchOutcome, complete_job
from pycore.dobble.plane import is_impossible, plane_size, why_no_plane
from pycore.dobble.reading import DeckChoices, Listing, read_listing_job
from pycore.dobble.wording import quoted
from pycore.errors import InputError
from pycore.files import decode
from pycore.jobs import Job, finish, stage
from pycore.language import tr, trn
from pycore.reading import Note

FAULTS_SHOWN = 10


@dataclass(frozen=True)
class Findings:
    """`sound` is the deck after the likeliest repairs, and `completion` is what that one lacks.

    There is no completion if a third of the cards are beyond repair.
    """

    listing: Listing
    faults: tuple[Fault, ...]
    sound: tuple[NamedCard, ...]
    completion: Completion | None
    notes: tuple[Note, ...]

    @property
    def valid(self) -> bool:
        return not self.faults

    @property
    def missing(self) -> list[NamedCard]:
        """The cards that are certainly missing."""
        return self.completion.missing if self.completion else []

    @property
    def per_card(self) -> int:
        return self.listing.per_card


def check_deck(
    data: bytes | str,
    *,
    keep: Iterable[int] = (),
    skip: Iterable[int] = (),
    whole: Iterable[int] = (),
    columns: Iterable[int] = (),
    layout: str | None = None,
    deck: int | None = None,
    exact: bool = False,
) -> Findings:
    r"""Read a deck, find its faults and work out its missing cards.

    The other arguments overrule what the `notes` say was left out or assumed.

    >>> findings = check_deck("a b c \n a d e \n a f g \n b d f \n b e g \n c d g")
    >>> findings.valid, findings.missing
    (True, [('c', 'e', 'f')])
    """
    if not isinstance(data, bytes | bytearray | memoryview | str):
        raise InputError(f"A deck to check must be text or bytes, not {type(data).__name__}.")
    choices = DeckChoices.of(
        keep=keep, skip=skip, whole=whole, columns=columns, layout=layout, deck=deck, exact=exact
    )
    return finish(check_job(data if isinstance(data, str) else bytes(data), choices))


def check_file_job(data: bytes) -> Job[tuple[str, Findings]]:
    """With the file's text, which the page cannot decode outside the worker."""
    text = decode(data)
    return text, (yield from check_job(text, DeckChoices()))


def check_job(data: bytes | str, choices: DeckChoices) -> Job[Findings]:
    reading = yield from stage(read_listing_job(data, choices), 0, 0.1)
    listing = reading.value
    faults, sound = yield from stage(faults_job(listing.cards), 0.1, 0.2)
    completion = None
    copies = sum(fault.copy_of is not None for fault in faults)
    if len(sound) > 1 and 3 * len(sound) > 2 * (len(listing.cards) - copies):
        completion = yield from stage(complete_job(sound), 0.2, 1)
    return Findings(listing, tuple(faults), tuple(sound), completion, reading.notes)


def verdict(findings: Findings) -> str:
    if findings.faults:
        return trn(
            "This deck is not valid: {n} card is at fault.",
            "This deck is not valid: {n} cards are at fault.",
            len(findings.faults),
        )
    return tr("This deck is valid: any two cards share exactly one symbol.")


def what_was_read(findings: Findings) -> str:
    listing = findings.listing
    return tr(
        "Read {cards} cards with {per_card} symbols each, {symbols} different ones in all.",
        cards=len(listing.cards),
        per_card=findings.per_card,
        symbols=len({symbol for card in listing.cards for symbol in card}),
    )


def _place(listing: Listing, place: int) -> str:
    if listing.unit == "column":
        return tr("column {place}", place=place)
    if listing.unit != "card":
        return tr("line {place}", place=place)
    return tr("entry {place}", place=place)


def card_title(listing: Listing, card: int) -> str:
    return tr("Card {card} ({place})", card=card + 1, place=_place(listing, listing.places[card]))


def describe_fault(findings: Findings, fault: Fault) -> str:
    """What is wrong with a card, and what to do about it."""
    if fault.copy_of is not None:
        return tr("It repeats card {other}. Remove it.", other=fault.copy_of + 1)
    likeliest = [_advice(repair) for repair in fault.repairs[:1]]
    others = [tr("Or: {advice}", advice=_advice(repair)) for repair in fault.repairs[1:]]
    return " ".join([_symptom(findings, fault), *likeliest, *others])


def _symptom(findings: Findings, fault: Fault) -> str:
    card = findings.listing.cards[fault.card]
    if twice := [symbol for symbol, uses in Counter(card).items() if uses > 1]:
        return tr("It has {symbols} twice.", symbols=quoted(twice))
    if len(card) != findings.per_card or not fault.clashes:
        return trn(
            "It has {n} symbol instead of {usual}.",
            "It has {n} symbols instead of {usual}.",
            len(card),
            usual=findings.per_card,
        )
    other = fault.clashes[0]
    if shared := [symbol for symbol in card if symbol in findings.listing.cards[other]]:
        return tr("It shares {symbols} with card {other}.", symbols=quoted(shared), other=other + 1)
    return tr("It shares no symbol with card {other}.", other=other + 1)


def _advice(repair: Repair) -> str:
    remove, add = quoted(repair.remove), quoted(repair.add)
    if remove and add:
        return tr("Replace {remove} with {add}.", remove=remove, add=add)
    return tr("Add {add}.", add=add) if add else tr("Remove {remove}.", remove=remove)


def describe_completion(findings: Findings, completion: Completion) -> str:
    """How many cards are missing, and how many of them are certain."""
    certain = len(completion.steps)
    if completion.outcome == SearchOutcome.COMPLETE:
        return tr("No card is missing.")
    if completion.outcome == SearchOutcome.SETTLED:
        return trn("{n} card is missing.", "{n} cards are missing.", certain)
    if completion.outcome == SearchOutcome.NO_PLANE:
        order = findings.per_card - 1
        no_part = tr(
            "These cards are not part of a full deck of {size}, so none can be called missing.",
            size=plane_size(order),
        )
        return f"{no_part} {why_no_plane(order)}" if is_impossible(order) else no_part
    reason = (
        tr("These cards do not settle the rest.")
        if completion.outcome == SearchOutcome.OPEN
        else tr("The search stopped at its limit, before it could settle the deck.")
    )
    counts = tr(
        "{missing} cards are missing: {certain} certain, {open} open.",
        missing=certain + completion.open,
        certain=certain,
        open=completion.open,
    )
    return f"{reason} {counts}"


def describe_step(step: MissingCard, cards: Sequence[NamedCard]) -> str:
    """The reasoning behind a missing card, given the cards that were known before it."""
    if not step.clues:
        return tr("Trying every way to complete the deck shows that each has this card.")
    if len(step.clues) == 1:
        return tr(
            "{clue} is on only {uses} cards. Cross out every symbol that shares one with it. "
            "It and the {left} that are left make the card.",
            clue=quoted(step.clues),
            uses=sum(step.clues[0] in card for card in cards),
            left=len(step.left),
        )
    start = tr(
        "{first} and {second} are on no card together. "
        "Cross out every symbol that shares a card with either.",
        first=quoted(step.clues[:1]),
        second=quoted(step.clues[1:]),
    )
    if set(step.left) <= set(step.card):
        return start + " " + tr("The two and those that are left make the card.")
    only_one = tr(
        "Of the {left} that are left, only one choice matches every card exactly once.",
        left=len(step.left),
    )
    return f"{start} {only_one}"


def after_repairs() -> str:
    return tr("With the faults repaired or set aside:")


def remarks(completion: Completion) -> Iterator[str]:
    """What the stand-ins mean, and on how many of the open cards each symbol must be."""
    if completion.unnamed and (completion.steps or completion.example):
        yield trn(
            "{first} stands for a symbol that is on none of your cards.",
            "{first} to {last} stand for symbols that are on none of your cards.",
            len(completion.unnamed),
            first=completion.unnamed[0],
            last=completion.unnamed[-1],
        )
    for times, symbols in completion.short:
        yield trn(
            "On {n} open card: {symbols}.",
            "On {n} open cards each: {symbols}.",
            times,
            symbols=", ".join(symbols),
        )
