"""The folds for rules, peg colours and help."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from pycore.language import tr
from pycore.markup import Element, Node, h
from pycore.mastermind import STRATEGIES, Rules
from pycore.mastermind.rules import MAX_COLOURS, MAX_PEGS, PRESETS
from pycore.mastermind.strategies.estimate import guesses_needed
from web.views.mastermind import words
from web.views.mastermind.activity import Activity
from web.views.mastermind.options import STRATEGY_TITLES, Options
from web.views.mastermind.palette import KEYS, PAINTS, Palette
from web.views.mastermind.pegs import chips
from web.views.mastermind.saves import TRIES
from web.views.widgets import fold, hint, menu, number_field, row, switch


def rules_fold(activity: Activity, *options: Node) -> Element:
    rules = activity.rules

    # Two changes can fall into one frame, so each starts from the rules as they are then.
    def change(name: str, value: Any) -> None:
        activity.choose_rules(replace(activity.rules, **{name: value}))

    def count_colours(painted: int) -> None:
        change("colours", painted + activity.rules.blank)

    def allow_blank(blank: bool) -> None:
        now = activity.rules
        activity.choose_rules(replace(now, blank=blank, colours=now.colours - now.blank + blank))

    def limit_tries(limited: bool) -> None:
        change("tries", max(Rules().tries or 1, activity.fewest_tries) if limited else None)

    painted, paintable = rules.colours - rules.blank, range(2, MAX_COLOURS + 1 - rules.blank)
    return fold(
        tr("Rules"),
        _presets(activity),
        row(
            number_field(tr("Pegs"), rules.pegs, range(1, MAX_PEGS + 1), partial(change, "pegs")),
            number_field(tr("Colours"), painted, paintable, count_colours),
            rules.tries and number_field(tr("Tries"), rules.tries, TRIES, partial(change, "tries")),
        ),
        _too_few_tries(rules),
        h(
            "div",
            switch(tr("Limit the tries"), rules.tries is not None, limit_tries),
            switch(tr("Colours may repeat"), rules.repeats, partial(change, "repeats")),
            switch(tr("A blank as one more colour"), rules.blank, allow_blank),
            switch(tr("Generous white pins"), rules.generous, partial(change, "generous")),
        ),
        rules.generous and hint(tr("Every other peg whose colour is in the code gets a white.")),
        options,
    )


def _too_few_tries(rules: Rules) -> Node:
    needed = round(guesses_needed(rules.pegs, rules.size))
    if not rules.tries or rules.tries > needed:
        return None
    return hint(tr("Few tries for this board: even good play takes {n} or so.", n=needed))


def _presets(activity: Activity) -> Element:
    def choose(rules: Rules) -> None:
        activity.choose_rules(rules)
        if rules in PRESETS.values():
            _number_pegs(activity, rules == PRESETS["Bulls and Cows"])

    boxes = {
        rules: tr(
            "{name} ({pegs} × {colours})", name=tr(name), pegs=rules.pegs, colours=rules.colours
        )
        for name, rules in PRESETS.items()
    }
    boxes.setdefault(activity.rules, tr("Your own"))
    return menu(tr("Box"), boxes, activity.rules, choose)


def fitting_strategies(rules: Rules) -> dict[str, str]:
    return {name: tr(STRATEGY_TITLES[name]) for name, it in STRATEGIES.items() if it.fits(rules)}


def strategy_menu(activity: Activity) -> Node:
    chosen = activity.options.strategy_on(activity.rules)
    options = fitting_strategies(activity.rules)
    return [
        menu(tr("Strategy"), options, chosen, _setter(activity, "strategy")),
        hint(tr(STRATEGIES[chosen].summary)),
    ]


def possible_only_switch(activity: Activity) -> Element:
    label = tr("The solver plays possible codes only")
    return switch(label, activity.options.possible_only, _setter(activity, "possible_only"))


def _setter(activity: Activity, name: str) -> Callable[[Any], None]:
    return lambda value: activity.choose_options(lambda it: replace(it, **{name: value}))


def _change_palette(activity: Activity, change: Callable[[Palette], Palette]) -> None:
    def changed(options: Options) -> Options:
        return replace(options, palette=change(options.palette))

    activity.choose_options(changed)


def _number_pegs(activity: Activity, numbered: bool) -> None:
    _change_palette(activity, lambda palette: replace(palette, numbered=numbered))


def colours_fold(activity: Activity) -> Element:
    setup, look = activity.setup, activity.look
    painted = range(activity.rules.colours - activity.rules.blank)
    picked = setup.picked_peg if setup.picked_peg in painted else 0
    paints = {name: tr(paint.name) for name, paint in PAINTS.items()}

    def repaint(paint: str) -> None:
        _change_palette(activity, lambda palette: palette.repainted(picked, paint))

    def peg(colour: int) -> Element:
        return h(
            "button",
            chips(look, (colour,)),
            type="button",
            aria_label=tr("Peg {key}", key=KEYS[colour]),
            aria_pressed=colour == picked,
            on_click=partial(setattr, setup, "picked_peg", colour),
        )

    label = tr("Colour of peg {key}", key=KEYS[picked])
    return fold(
        tr("Peg colours"),
        h("div.choice.mm-paints", map(peg, painted)),
        menu(label, paints, activity.options.palette.order[picked], repaint),
        switch(tr("Digits instead of glyphs"), look.numbered, partial(_number_pegs, activity)),
    )


def help_fold(rules: Rules) -> Element:
    tips = (
        words.generous_pins()
        if rules.generous
        else tr(
            "A black pin is a peg of the right colour in the right place. A white pin is a "
            "further peg whose colour is in the code, but elsewhere. "
            "The pins do not tell which pegs they mean."
        ),
        tr(
            "Click a peg in the tray, or drag it into a hole. "
            "Click a peg in the open row to take it out."
        ),
        tr(
            "Type the number or letter under a peg to place it. "
            "Left and Right pick a hole, Up and Down a colour."
        ),
        tr(
            "B and W add a black or white pin. Backspace takes back, Escape clears, Enter confirms."
        ),
    )
    return fold(tr("How to play"), map(hint, tips))
