"""The folds for rules, peg colours and help."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from pycore.errors import InputError
from pycore.language import tr
from pycore.markup import Element, Node, h
from pycore.mastermind import STRATEGIES, Rules
from pycore.mastermind.rules import MAX_COLOURS, MAX_PEGS, PRESETS
from pycore.mastermind.strategies.estimate import guesses_needed
from web.views.mastermind.board.instructions import instructions
from web.views.mastermind.board.palette import PAINTS, Palette
from web.views.mastermind.board.pegs import chips
from web.views.mastermind.documents import OwnOptions
from web.views.mastermind.options import STRATEGY_TITLES, Options
from web.views.mastermind.rules_page import RulesPage
from web.views.mastermind.saves import TRIES
from web.views.widgets import fold, hint, menu, number_field, row, switch


def rules_fold(page: RulesPage, *options: Node) -> Element:
    rules = page.document.rules

    # Two changes can fall into one frame, so each starts from the rules as they are then.
    def change(name: str, value: Any) -> None:
        page.choose_rules(replace(page.document.rules, **{name: value}))

    def count_colours(painted: int) -> None:
        change("colours", painted + page.document.rules.blank)

    def allow_blank(blank: bool) -> None:
        now = page.document.rules
        page.choose_rules(replace(now, blank=blank, colours=now.colours - now.blank + blank))

    def limit_tries(limited: bool) -> None:
        change("tries", max(Rules().tries or 1, page.document.fewest_tries) if limited else None)

    def free(**controls: Node) -> Node:
        """Controls by the names of their rules, but for those that are fixed here."""
        return [each for name, each in controls.items() if name not in page.document.FIXED_RULES]

    def rule_switch(name: str, label: str) -> Node:
        return free(**{name: switch(label, getattr(rules, name), partial(change, name))})

    painted, paintable = rules.colours - rules.blank, range(2, MAX_COLOURS + 1 - rules.blank)
    numbers = free(
        pegs=number_field(tr("Pegs"), rules.pegs, range(1, MAX_PEGS + 1), partial(change, "pegs")),
        colours=number_field(tr("Colours"), painted, paintable, count_colours),
        tries=rules.tries
        and number_field(tr("Tries"), rules.tries, TRIES, partial(change, "tries")),
    )
    has_zero = "0" in page.document.look.keys
    return fold(
        tr("Rules"),
        _presets(page),
        row(numbers),
        _too_few_tries(rules),
        h(
            "div",
            free(tries=switch(tr("Limit the tries"), rules.tries is not None, limit_tries)),
            rule_switch("repeats", tr("Colours may repeat")),
            has_zero and rule_switch("leading_zero", tr("A code may begin with 0")),
            free(blank=switch(tr("A blank as one more colour"), rules.blank, allow_blank)),
            rule_switch("by_place", tr("Feedback by place")),
            rule_switch("generous", tr("Generous white pins")),
        ),
        rules.generous and hint(tr("Every other peg whose colour is in the code gets a white.")),
        options,
    )


def _too_few_tries(rules: Rules) -> Node:
    needed = round(guesses_needed(rules, rules.size))
    if not rules.tries or rules.tries > needed:
        return None
    return hint(tr("Few tries for this board: even good play takes {n} or so.", n=needed))


def _presets(page: RulesPage) -> Element:
    def choose(rules: Rules) -> None:
        page.choose_rules(rules)
        if rules in names:
            _number_pegs(page, not rules.repeats)  # Bulls and Cows is played with digits.

    names: dict[Rules, str] = {}
    for name, rules in PRESETS.items():
        with suppress(InputError):  # A box may not go with the rules that are fixed here.
            names.setdefault(replace(rules, **page.document.FIXED_RULES), name)
    boxes = {rules: _box_label(name, rules) for rules, name in names.items()}
    boxes.setdefault(page.document.rules, tr("Your own"))
    return menu(tr("Box"), boxes, page.document.rules, choose)


def _box_label(name: str, rules: Rules) -> str:
    """A variant, named after a comma, leaves no room for the size on a phone."""
    if "," in name:
        return tr(name)
    return tr("{name} ({pegs} × {colours})", name=tr(name), pegs=rules.pegs, colours=rules.colours)


def fitting_strategies(rules: Rules) -> dict[str, str]:
    return {name: tr(STRATEGY_TITLES[name]) for name, it in STRATEGIES.items() if it.fits(rules)}


def strategy_menu(page: RulesPage) -> Node:
    chosen = page.document.options.strategy_on(page.document.rules)
    options = fitting_strategies(page.document.rules)
    return [
        menu(tr("Strategy"), options, chosen, _setter(page, "strategy")),
        hint(tr(STRATEGIES[chosen].summary)),
    ]


def possible_only_switch(page: RulesPage) -> Element:
    label = tr("The solver plays possible codes only")
    return switch(label, page.document.options.possible_only, _setter(page, "possible_only"))


def _setter(page: RulesPage, name: str) -> Callable[[Any], None]:
    return lambda value: page.choose_options(lambda it: replace(it, **{name: value}))


def _change_palette(page: RulesPage, change: Callable[[Palette], Palette]) -> None:
    def changed(options: Options) -> Options:
        return replace(options, palette=change(options.palette))

    page.choose_options(changed)


def _number_pegs(page: RulesPage, numbered: bool) -> None:
    _change_palette(page, lambda palette: replace(palette, numbered=numbered))


def colours_fold(page: RulesPage) -> Element:
    own, look = page.tool.get(OwnOptions), page.document.look
    painted = range(page.document.rules.colours - page.document.rules.blank)
    picked = own.picked_peg if own.picked_peg in painted else 0
    paints = {name: tr(paint.name) for name, paint in PAINTS.items()}

    def repaint(paint: str) -> None:
        _change_palette(page, lambda palette: palette.repainted(picked, paint))

    def peg(colour: int) -> Element:
        return h(
            "button",
            chips(look, (colour,)),
            type="button",
            aria_label=tr("Peg {key}", key=look.keys[colour]),
            aria_pressed=colour == picked,
            on_click=partial(setattr, own, "picked_peg", colour),
        )

    label = tr("Colour of peg {key}", key=look.keys[picked])
    return fold(
        tr("Peg colours"),
        h("div.choice.mm-paints", map(peg, painted)),
        menu(label, paints, page.document.options.palette.order[picked], repaint),
        switch(tr("Digits instead of glyphs"), look.numbered, partial(_number_pegs, page)),
    )


def help_fold(rules: Rules) -> Element:
    tips = (
        tr(instructions(rules).help),
        tr(
            "Click a peg in the tray, or drag it into a hole. "
            "Click a peg in the open row to take it out."
        ),
        tr(
            "Type the number or letter under a peg to place it. "
            "Left and Right pick a hole, Up and Down a colour."
        ),
        tr(instructions(rules).keys),
    )
    return fold(tr("How to play"), map(hint, tips))
