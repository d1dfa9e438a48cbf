"""What `spielraum try` found, as text, as JSON and for a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from importlib import import_module
from textwrap import wrap
from typing import Any, TypeAlias, get_args

from pycore.judge import TASKS, Judging, Mistake, Outcome
from pycore.judge.outcome import VerdictName
from pycore.judge.values import shortened

JudgedFiles: TypeAlias = Mapping[str, Judging]

_MAX_VALUE, _MAX_PRINTED_LINES = 400, 10
# Some spreadsheets start a new cell at a semicolon.
_FORMULA = re.compile(r"""(^|;)(?=[\s"]*[=+\-@])""")


def data(task: str, files: JudgedFiles) -> dict[str, object]:
    return {"task": task, "files": [_file_data(*each) for each in files.items()]}


def _file_data(name: str, judging: Judging) -> dict[str, object]:
    functions = {
        function: _fields(outcome, "total")
        | {
            "remarks": list(map(str, outcome.remarks)),
            "mistake": outcome.mistake and _fields(outcome.mistake),
        }
        for function, outcome in judging.outcomes.items()
    }
    found = {"file": name, "functions": functions, **_totals(judging)}
    return found | {"faults": list(map(_fields, judging.faults)), "output": judging.output}


def _fields(record: Outcome | Mistake, *left_out: str) -> dict[str, Any]:
    fields = {name: value for name, value in vars(record).items() if name not in left_out}
    return fields | {"message": str(record.message)}


def _totals(judging: Judging) -> dict[str, int | None]:
    return {"total": judging.outcomes["guess"].total} if judging.task == "mastermind" else {}


def spreadsheet(files: JudgedFiles) -> str:
    """A row for each file, and a column for each function."""
    first = next(iter(files.values()))
    names = first.assignment.functions
    rows = [["file", *names, *_totals(first), "notes"]]
    for name, judging in files.items():
        notes = [_located(fault) for fault in judging.faults]
        for function, outcome in judging.outcomes.items():
            said = [*([outcome.message] if outcome.verdict == "wrong" else []), *outcome.remarks]
            notes += (f"{function}: {message}" for message in said)
        verdicts = (judging.outcomes[function].verdict for function in names)
        totals = (str(total or "") for total in _totals(judging).values())
        rows.append([name, *verdicts, *totals, " ".join(notes)])
    table = io.StringIO()
    safe = ([_FORMULA.sub(r"\1'", _printable(cell)) for cell in row] for row in rows)
    csv.writer(table, lineterminator="\n").writerows(safe)
    return table.getvalue()


def text(files: JudgedFiles) -> str:
    parts = [[name, *_details(judging)] for name, judging in files.items()]
    if len(files) > 1:
        parts.append(_aligned(_summary(files)))
    first = next(iter(files.values()))
    if _totals(first):
        published = import_module(TASKS[first.task]).PUBLISHED
        totals = [(total, f"{name} (published)") for name, total in published.items()]
        totals += [(n, name) for name, each in files.items() if (n := _totals(each)["total"])]
        parts.append(["Guesses for all codes", *(f"{n:>7}  {name}" for n, name in sorted(totals))])
    return "\n\n".join("\n".join(map(_printable, lines)) for lines in parts)


def _summary(files: JudgedFiles) -> list[list[str]]:
    """The verdict of a task's one function, or else how often each is given, without helpers."""
    kinds = get_args(VerdictName)
    function, *others = next(iter(files.values())).assignment.functions
    if not others:
        return [["file", function], *([n, j.outcomes[function].verdict] for n, j in files.items())]
    rows = [["file", *kinds, "what is wrong"]]
    for name, judging in files.items():
        verdicts = [judging.outcomes[each].verdict for each in judging.assignment.functions]
        wrong = (each for each, outcome in judging.outcomes.items() if outcome.verdict == "wrong")
        rows.append([name, *(str(verdicts.count(kind)) for kind in kinds), ", ".join(wrong)])
    return rows


def _aligned(rows: list[list[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]


def _details(judging: Judging) -> Iterator[str]:
    outcomes = judging.outcomes
    absent = [n for n, each in outcomes.items() if each.verdict == "missing" and not each.mistake]
    if len(absent) > 1:
        outcomes = {name: each for name, each in outcomes.items() if name not in absent}
    rows = _aligned([[name, each.verdict, str(each.message)] for name, each in outcomes.items()])
    for row, outcome in zip(rows, outcomes.values(), strict=True):
        yield f"  {row}"
        yield from (f"      {line}" for line in _explanation(outcome))
    if len(absent) > 1:
        yield from wrap(", ".join(absent), initial_indent="  missing: ", subsequent_indent=" " * 11)
    yield from (f"  Outside the functions: {_located(fault)}" for fault in judging.faults)
    yield from (f"  {line}" for line in _printed(judging.output))


def _explanation(outcome: Outcome) -> Iterator[str]:
    if outcome.verdict == "wrong" and (mistake := outcome.mistake):
        if mistake.message != outcome.message:
            yield str(mistake.message)
        if mistake.line:
            yield f"line {mistake.line}: {mistake.code}"
        for label in "call", "gave", "right":
            if value := getattr(mistake, label):
                yield f"{label + ':':<7}{shortened(value, _MAX_VALUE)}"
        with suppress(TypeError):  # The picture comes from the learner's process.
            yield from _sketch(mistake.picture)
    yield from (f"note:  {remark}" for remark in outcome.remarks)
    yield from _printed(outcome.output)


def _sketch(picture: dict[str, Any]) -> Iterator[str]:
    """What the call does not show at a glance."""
    match picture:
        case {"kind": "game", "secret": secret, "rows": list(rows)}:
            yield f"secret {secret}"
            yield from (f"guess, black, white: {row}" for row in rows)
        case {"kind": "cards", "numbers": list(numbers), "names": list(cards)}:
            for number, card in zip(numbers, cards, strict=False):
                yield f"card {number}: {', '.join(card)}"
        case {"kind": "tiles", "grid": list(rows)}:
            yield from ("       " + "".join("UP"[cell == 1] for cell in row) for row in rows)


def _located(fault: Mistake) -> str:
    return (
        f"line {fault.line} ({fault.code}): {fault.message}" if fault.line else str(fault.message)
    )


def _printed(output: str) -> Iterator[str]:
    lines = output.splitlines()
    for line in lines[:_MAX_PRINTED_LINES] + ["…"] * (len(lines) > _MAX_PRINTED_LINES):
        yield f"printed | {shortened(line.expandtabs(), _MAX_VALUE)}"


def _printable(text: str) -> str:
    """No file name or output may move the terminal's cursor or begin a row of its own."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)
