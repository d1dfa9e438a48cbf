"""A strategy's tree as JSON, and as a cheat sheet to print."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import NamedTuple

from pycore import arguments
from pycore.language import language, number, tr
from pycore.markup import Element, Node, h, write
from pycore.mastermind.analysis.evaluation import Tree
from pycore.mastermind.notation import Notation, format_code
from pycore.mastermind.rules import RULES_SINCE_VERSION_2, Code, Rules

_STYLE = """
@page { margin: 12mm }
body { font: 9pt/1.35 system-ui, sans-serif; color: #222; print-color-adjust: exact }
h1 { font-size: 16pt; margin: 0 }
p { margin: .4em 0 }
main { columns: 13.5em; column-gap: .8em; column-rule: 1px solid #ccc; font-size: 7.5pt }
ul { list-style: none; margin: 0; padding: 0 }
ul ul { margin-left: .35em; padding-left: .55em; border-left: 1px solid #bbb }
li div { white-space: nowrap; break-inside: avoid; font-variant-numeric: tabular-nums }
li div:not(:last-child) { break-after: avoid }
.turn2 { margin-top: .7em; border-top: 1.5px solid; font-size: 10pt }
.turn3 { margin-top: .3em; background: #eee }
ul ul li { break-inside: avoid }
small { display: inline-block; width: 1.1em; color: #666 }
i { display: inline-block; min-width: 1.25em; margin-right: 1px; border-radius: 1em;
    font-style: normal; text-align: center }
"""


class Peg(NamedTuple):
    """How a colour is printed: its name, its sign, and the CSS colours of the peg and the sign."""

    name: str
    sign: str
    fill: str
    ink: str


def tree_as_json(rules: Rules, tree: Tree) -> dict[str, object]:
    """The tree as plain data. A node's `next` maps "BLACK,WHITE" or marks to the node that follows.

    It has version 1 unless it needs a later rule, so that older programs can read it.
    """
    _check(rules, tree)

    def node(tree: Tree) -> dict[str, object]:
        return {
            "guess": list(tree.guess),
            "remaining": tree.games,
            "possible": bool(tree.wins),
            "next": {pins.text: node(branch) for pins, branch in tree.branches.items()},
        }

    lengths = list(tree.lengths())
    summary = {"total": sum(lengths), "worst": max(lengths), "proven": tree.proven}
    named, version = asdict(rules), 2
    if RULES_SINCE_VERSION_2.items() <= named.items():
        named, version = (
            {name: named[name] for name in named if name not in RULES_SINCE_VERSION_2},
            1,
        )
    return {"version": version, "rules": named, **summary, "tree": node(tree)}


def cheat_sheet(
    rules: Rules, tree: Tree, *, pegs: Sequence[Peg] = (), notation: Notation | None = None
) -> str:
    """The tree as an HTML document. Colours are digits, or as `pegs` or `notation` have them."""
    _check(rules, tree)

    def shown(code: Code) -> Node:
        if not pegs:
            return h("b", notation.write(code) if notation else format_code(rules, code))
        return h("b", (_peg(pegs[colour]) for colour in code))

    def lines(tree: Tree, turn: int) -> Iterator[Element]:
        for feedback, branch in tree.branches.items():
            line: list[Node] = [h("small", turn), feedback.in_symbols(), " → ", shown(branch.guess)]
            below = h("ul", lines(branch, turn + 1)) if branch.branches else None
            yield h("li", h(f"div.turn{turn}", line, not below and " ✓"), below)

    title = tr("Mastermind cheat sheet: {pegs} × {colours}", pegs=rules.pegs, colours=rules.colours)
    head = h("head", h("meta", charset="utf-8"), h("title", title), h("style", _STYLE))
    body = h(
        "body",
        h("h1", title),
        (h("p", sentence) for sentence in _instructions(rules, tree)),
        h("p", ([_peg(peg), f" {peg.name}\u2003"] for peg in pegs)),
        h("p", tr("First guess:"), " ", shown(tree.guess)),
        h("main", h("ul", lines(tree, 2))),
    )
    return f"<!doctype html>\n{write(h('html', head, body, lang=language()))}\n"


def _check(rules: Rules, tree: Tree) -> None:
    arguments.require("rules", rules, Rules)
    arguments.require("tree", tree, Tree)


def _instructions(rules: Rules, tree: Tree) -> Iterator[str]:
    lengths = list(tree.lengths())
    yield tr(
        "Guesses needed: {mean} on average, {worst} at most.",
        mean=number(sum(lengths) / len(lengths), 3),
        worst=max(lengths),
    )
    yield tr(
        "After each guess, look among the lines indented below it for your blacks (●) and whites "
        "(○), and play that line's guess. The small number counts the guesses; ✓ marks the code."
    )
    if rules.by_place:
        yield tr("Each pin stands in the place of its peg, and a dash is a peg without a pin.")
    if not rules.leading_zero:
        yield tr("A code or a guess must not begin with 0.")
    if not rules.repeats:
        yield tr("No colour is used twice.")
    if rules.blank:
        yield tr("The last colour is the empty hole.")
    if rules.generous:
        yield tr("Every other peg whose colour is in the code gets a white.")


def _peg(peg: Peg) -> Element:
    return h("i", peg.sign, style=f"background:{peg.fill};color:{peg.ink}")
