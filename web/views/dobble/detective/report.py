"""The verdict on a deck, with its faults."""

from collections.abc import Callable
from functools import partial

from pycore.dobble import detective
from pycore.dobble.detective import FAULTS_SHOWN, Findings
from pycore.dobble.faults import Fault
from pycore.language import number, tr
from pycore.markup import Element, h
from web.views.widgets import button, status


def report(findings: Findings, show_line: Callable[[int], object]) -> Element:
    completion, verdict = findings.completion, detective.verdict(findings)
    lacking = (
        h("strong", detective.describe_completion(findings, completion)) if completion else None
    )
    if findings.valid:
        return status(h("p", lacking, " ", verdict), tone="good")
    faults = [_fault(findings, fault, show_line) for fault in findings.faults[:FAULTS_SHOWN]]
    if more := len(findings.faults) - len(faults):
        faults.append(h("li", tr("And {count} more.", count=number(more))))
    afterwards = lacking and h("p", detective.after_repairs(), " ", lacking)
    return status(h("strong", verdict), h("ul.case-faults", faults), afterwards, tone="bad")


def lines_at_fault(findings: Findings) -> set[int]:
    return {n for fault in findings.faults for n in findings.listing.rows[fault.card].symbol_lines}


def _fault(findings: Findings, fault: Fault, show_line: Callable[[int], object]) -> Element:
    card = findings.listing.rows[fault.card]
    title = detective.card_title(findings.listing, fault.card)
    return h(
        "li",
        button(title, partial(show_line, card.symbol_lines[0])),
        h("p", detective.describe_fault(findings, fault)),
        h("p.case-quote", ", ".join(card.symbols)),
    )
