"""A cell of a workbook as its number format shows it."""

import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

from pycore.language import language, number, tr

_NAMES = {
    "en": (
        "January February March April May June July August September October November December",
        "Monday Tuesday Wednesday Thursday Friday Saturday Sunday",
    ),
    "de": (
        "Januar Februar März April Mai Juni Juli August September Oktober November Dezember",
        "Montag Dienstag Mittwoch Donnerstag Freitag Samstag Sonntag",
    ),
}
_LOCALE = re.compile(r"\[\$-(?:[0-9A-F]{1,2}(0[79])|(de|en)-\w+)\]", re.IGNORECASE)
_LANGUAGE_CODES = {"07": "de", "09": "en"}
_LOCAL_DATE = "mm-dd-yy"  # stands for the short date of whoever opens the file
_TOKEN = re.compile(
    r'"(?P<quoted>[^"]*)"|\\(?P<escaped>.)|\[\$(?P<currency>[^]-]*)[^]]*]|\[[^]]*]|[_*].'
    r"|(?P<code>AM/PM|y+|m+|d+|h+|s+|[#0?][#0?,.]*(?: \?+/[?\d]+)?)|(?P<plain>.)",
    re.IGNORECASE,
)
_MAX_FORMAT = 255
_DIGITS = 11  # of the format "General"


def as_shown(value: object, form: str | None) -> str:
    """
    >>> as_shown(0.25, "0%"), as_shown(1.5, "# ?/?"), as_shown(date(2025, 10, 3), "d mmmm")
    ('25%', '1 1/2', '3 October')
    """
    form = (form or "General")[:_MAX_FORMAT].split(";")[0]
    match value:
        case bool():
            return str(value).upper()
        case int() | float():
            return _number(value, form)
        case timedelta():
            return str(value)
        case time():
            return _moment(datetime.combine(date.min, value), form)
        case date():
            moment = value if isinstance(value, datetime) else datetime.combine(value, time())
            return _moment(moment, tr("d mmm yyyy") if form == _LOCAL_DATE else form)
    return str(value)


def _filled_in(form: str, codes: list[str]) -> str:
    """The format, with these in place of its codes."""
    parts = (
        codes.pop(0) if token["code"] else token[token.lastgroup] if token.lastgroup else ""
        for token in _TOKEN.finditer(form)
    )
    return "".join(parts)


def _codes(form: str) -> list[str]:
    return [token["code"].lower() for token in _TOKEN.finditer(form) if token["code"]]


def _number(value: float, form: str) -> str:
    codes, point = _codes(form), number(0.5, 1)[1]
    if len(codes) != 1 or codes[0][0] not in "#0?" or abs(value) >= 10**15:
        return str(value) if isinstance(value, int) else f"{value:.{_DIGITS}g}".replace(".", point)
    [code], size = codes, Decimal(str(abs(value))) * (100 if "%" in form else 1)
    if "/" in code:
        below = code.partition("/")[2]
        most = int(below) if below.isdigit() else 10 ** len(below) - 1
        whole, part = divmod(Fraction(size).limit_denominator(most), 1)
        digits = " ".join(str(each) for each in (whole, part) if each) or "0"
    else:
        before, _, after = code.partition(".")
        places = min(len(after), _DIGITS)
        rounded = size.quantize(Decimal(10) ** -places, ROUND_HALF_UP)
        digits = number(float(rounded), places)
        if "," not in before:
            digits = f"{rounded:f}".zfill(before.count("0")).replace(".", point)
    return "-" * (value < 0) + _filled_in(form, [digits])


def _moment(moment: datetime, form: str) -> str:
    locale = _LOCALE.search(form)
    spoken = (_LANGUAGE_CODES.get(locale[1]) or locale[2].lower()) if locale else language()
    months, days = (names.split() for names in _NAMES.get(spoken, _NAMES["en"]))
    codes = _codes(form)
    hour = (moment.hour - 1) % 12 + 1 if "am/pm" in codes else moment.hour
    values = {"d": moment.day, "m": moment.month, "h": hour, "s": moment.second}
    names = {"d": days[moment.weekday()], "m": months[moment.month - 1]}
    shown = []
    for before, code, after in zip([" ", *codes], codes, [*codes[1:], " "], strict=False):
        if code == "am/pm":
            shown.append("AM" if moment.hour < 12 else "PM")
        elif code[0] == "y":
            shown.append(str(moment.year)[-2 if len(code) < 3 else 0 :])
        elif len(code) > 2 and code[0] in names:
            shown.append(names[code[0]][: 3 if len(code) == 3 else None])
        else:
            minutes = code[0] == "m" and (before[0] == "h" or after[0] == "s")
            shown.append(str(moment.minute if minutes else values.get(code[0], 0)).zfill(len(code)))
    return _filled_in(form, shown)
