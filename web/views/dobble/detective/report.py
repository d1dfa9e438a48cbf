"""The verdict on a deck, with its faults."""

from pycore.dobble import detective
from pycore.dobble.detective import FAULTS_SHOWN, Findings
from pycore.dobble.faults import Fault
from pycore.language import number, tr
from pycore.markup import Element, h
from web.views.widgets import status


def report(findings: Findings) -> Element:
    completion, verdict = findings.completion, detective.verdict(findings)
    lacking = (
        h("strong", detective.describe_completion(findings, completion)) if completion else None
    )
    if findings.valid:
        return status(h("p", lacking, " ", verdict), tone="good")
    faults = [_fault(findings, fault) for fault in findings.faults[:FAULTS_SHOWN]]
    if more := len(findings.faults) - len(faults):
        faults.append(h("li", tr("And {count} more.", count=number(more))))
    afterwards = lacking and h("p", detective.after_repairs(), " ", lacking)
    return status(h("strong", verdict), h("ul", faults), afterwards, tone="bad")


def _fault(findings: Findings, fault: Fault) -> Element:
    title = h("strong", detective.card_title(findings.listing, fault.card))
    return h("li", title, ": ", detective.describe_fault(findings, fault))
