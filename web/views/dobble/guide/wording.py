"""What the guide says at each step."""

from pycore.dobble.piles import Ask, PileStep, Recheck
from pycore.dobble.wording import quoted
from pycore.language import marked, tr
from web.views.dobble.guide.names import shown

# A title and an instruction.
_STEPS = {
    Ask.BOX: (
        marked("Lost a card? Which box is it from?"),
        marked("You sort your cards into piles and tap a few symbols. Then you print the card."),
    ),
    Ask.TOTAL: (
        marked("How many cards do you have?"),
        marked("Count them all, but not the cards with the rules."),
    ),
    Ask.TOO_FEW: (
        marked("Too many cards are missing for piles"),
        marked("Type the cards that you have instead. That works with far fewer."),
    ),
    Ask.FIRST: (
        marked("Take any card as the first card"),
        marked("Tap or type its {per_card} symbols."),
    ),
    Ask.SORT: (
        marked("Sort the other cards into {per_card} piles"),
        marked("Each card shares one symbol with the first card. Put it on that symbol’s pile."),
    ),
    Ask.COUNT: (
        marked("How many cards are in each pile?"),
        marked(
            "A full pile has {order} cards, all with its symbol. Correct the numbers that differ."
        ),
    ),
    Ask.SPREAD: (
        marked("Lay out the pile {pile}"),
        marked(
            "This pile is not full. Lay only its cards face up beside the first card. Do all show"
            " {pile}?"
        ),
    ),
    Ask.COLLECT: (
        marked("Go through the pile {helper}"),
        marked(
            "Take its cards one by one. Each has one symbol that is on no card laid out. Tap it."
        ),
    ),
    Ask.VERIFY: (
        marked("Look at the cards laid out"),
        marked("None of these symbols should be on them. If you see one there, tap it."),
    ),
    Ask.MATCH: (
        marked("Check with the pile {helper}"),
        marked("Take its cards one by one. Each has one of these symbols. Tap it."),
    ),
    Ask.STRAYS: (
        marked("A last look at the full piles"),
        marked("Fan them out. Does every card show the symbol of its pile?"),
    ),
}
_WITH_TWO_MISSING = {
    Ask.COLLECT: marked(
        "Take its cards one by one. Each has two symbols that are on no card laid out. Tap both."
    ),
    Ask.MATCH: marked("Take its cards one by one. Each has two of these symbols. Tap both."),
}
_DOUBTS = {
    Recheck.CROWDED: marked(
        "Too many missing cards have {suspects}. Put all cards together again, and take a first"
        " card without it."
    ),
    Recheck.OVERFULL: marked(
        "No pile can have more than {order} cards. Look at {suspects} again: a card belongs"
        " elsewhere, or is there twice."
    ),
    Recheck.SUM: marked("The piles do not add up to your {total} cards. Count {suspects} again."),
    Recheck.STRAY: marked(
        "Move each card that lacks its pile’s symbol to the right pile. Then correct the counts."
    ),
    Recheck.PILES: marked(
        "Look at {suspects} again. Does each card show its pile’s symbol, and is the count right?"
    ),
    Recheck.ON_FIRST: marked(
        "{suspects} is on the first card. Look at the card in your hand again."
    ),
    Recheck.TAKEN_BACK: marked(
        "{suspects} is taken back. Go on with a card of this pile that has too few of the marked"
        " symbols."
    ),
    Recheck.NO_MATCH: marked(
        "One of these symbols is probably wrong. Tap the one that is laid out, or that is on no"
        " card of the pile {helper}."
    ),
    Recheck.TWICE: marked(
        "You tapped that symbol before, but a pile has it only once. Begin the pile {suspects}"
        " again."
    ),
    Recheck.CLASH: marked(
        "These do not fit the missing card with {suspects}. Tap the one that is laid out, or that"
        " had another name before."
    ),
    Recheck.AGAIN: marked(
        "The cards that were found do not match each other, so this pile is searched again. Always"
        " use the same name for a symbol."
    ),
}


def _said(message: str, step: PileStep) -> str:
    is_all = step.suspects == step.piles
    return tr(
        message,
        per_card=step.box.per_card,
        order=step.order,
        total=step.total,
        pile=quoted([shown(step.pile)]),
        helper=quoted([shown(step.helper)]) if step.pile and step.full else "",
        suspects=tr("all piles") if is_all else quoted(map(shown, step.suspects)),
    )


def stage(step: PileStep) -> str | None:
    if step.ask not in (Ask.SPREAD, Ask.COLLECT, Ask.VERIFY, Ask.MATCH):
        return None
    number = step.short.index(step.pile) + 1
    return tr("Short pile {number} of {count}", number=number, count=len(step.short))


def title(step: PileStep) -> str:
    return _said(_STEPS[step.ask][0], step)


def instruction(step: PileStep) -> str:
    if step.is_guess:
        return tr(
            "Every classic box lacks a card with these symbols, so none should be laid out. If you"
            " see one there, tap it."
        )
    if step.ask == Ask.FIRST and not step.box.symbols:
        return tr("Type a name for each of its symbols. Always use the same name for a symbol.")
    is_for_two = step.ask in _WITH_TWO_MISSING and step.lacks(step.pile) == 2
    return _said(_WITH_TWO_MISSING[step.ask] if is_for_two else _STEPS[step.ask][1], step)


def doubt(step: PileStep) -> str | None:
    return _said(_DOUBTS[step.doubt], step) if step.doubt else None
