"""The signs that people write for colours, and which of them a history uses."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from string import ascii_uppercase, digits
from typing import NamedTuple, TypeAlias

from pycore import arguments
from pycore.errors import InputError, bad_input
from pycore.language import Message, marked, tr
from pycore.mastermind.notation import Notation
from pycore.mastermind.rules import MAX_COLOURS, Code, Rules
from pycore.reading import Note, Override, excerpt

# English, German, a picture if there is one, and other spellings. Usual colours come first.
_NAMES = (
    *("red rot 🔴 🟥", "yellow gelb 🟡 🟨", "green grün 🟢 🟩 gruen", "blue blau 🔵 🟦"),
    *("purple lila 🟣 🟪", "orange orange 🟠 🟧", "pink pink", "turquoise türkis - tuerkis"),
    *("white weiß ⚪ ⬜", "black schwarz ⚫ ⬛", "brown braun 🟤 🟫", "grey grau - gray"),
    *("lime limette", "skyblue himmelblau - sky", "navy marineblau - marine", "magenta magenta"),
    *("olive oliv", "beige beige", "maroon weinrot", "lilac flieder", "violet violett"),
    *("rose rosa", "cyan cyan", "teal petrol", "indigo indigo", "gold gold", "silver silber"),
    *("lightblue hellblau", "darkblue dunkelblau", "lightgreen hellgrün", "darkgreen dunkelgrün"),
    "blank leer - empty lücke",
)
_INITIALS = "RYGBPOWKCMVTLSNIUXZQ_"  # K is black, and U blue; the blank comes last
_RANGE = re.compile(r"([0-9]{1,2}|[A-Za-z]) ?(?:-|–|\.\.) ?([0-9]{1,2}|[A-Za-z])")

Signs: TypeAlias = Sequence[str]


class Alphabet(NamedTuple):
    """The board's colours in their order, or with `free` a stock of which it has any few.

    A `rare` one is taken only where no other fits.
    """

    signs: Signs
    free: bool = False
    rare: bool = False

    def __str__(self) -> str:
        return f"{self.signs[0]}-{self.signs[-1]}"


@cache
def alphabets(colours: int) -> tuple[Alphabet, ...]:
    """Every notation of colours. The first that fits is taken."""
    names = [line.split() for line in _NAMES]
    return (
        Alphabet(tuple(str(n) for n in range(colours))),
        Alphabet(tuple(str(n + 1) for n in range(colours)), rare=colours == 10),
        Alphabet(ascii_uppercase[:colours]),
        Alphabet(_INITIALS, free=True),
        Alphabet(tuple(name[0] for name in names), free=True),
        Alphabet(tuple(name[1] for name in names), free=True),
        Alphabet(tuple(name[2] if name[2:] > ["."] else name[0] for name in names), free=True),
        Alphabet((digits + ascii_uppercase)[:colours], rare=True),
    )


@cache
def _english() -> dict[str, str]:
    names = map(str.split, _NAMES)
    return {word.casefold(): words[0] for words in names for word in words if word != "-"}


def meaning(sign: str) -> str:
    """What is the same for all spellings of a sign.

    >>> meaning("Weiss"), meaning("🔴"), meaning("07"), meaning("R")
    ('white', 'red', '7', 'r')
    """
    plain = sign.casefold().replace(" ", "")
    return plain.lstrip("0") or "0" if plain.isdecimal() else _english().get(plain, plain)


def is_name(sign: str) -> bool:
    return meaning(sign) in _english()


def are_colours(signs: Iterable[str], colours: int = MAX_COLOURS) -> bool:
    meanings = set(map(meaning, signs))
    return any(meanings <= _meanings(alphabet) for alphabet in alphabets(colours))


@cache
def _meanings(alphabet: Alphabet) -> set[str]:
    return set(map(meaning, alphabet.signs))


class Colours:
    """The colours of these guesses. `chosen` lists the signs, where the user has done so."""

    def __init__(self, rules: Rules, guesses: list[Signs], chosen: str | Signs | None) -> None:
        self.rules = rules
        self.notes: list[Note] = []
        if chosen is None and not rules.leading_zero:
            chosen = alphabets(rules.colours)[0].signs
        listed = None if chosen is None else _listed(rules, chosen)
        # Some write G for green and g for "gelb".
        self._cased = any(map(_mixes_cases, [listed] if listed else guesses))
        self._written = [sign for guess in guesses for sign in guess]
        self._spelt = {self._key(sign): sign for sign in reversed(self._written)}
        self._in_order = False
        self.notation = Notation(listed) if listed else self._likeliest()
        self._colours = {self._key(sign): at for at, sign in enumerate(self.notation.signs)}
        if len(self._colours) < rules.colours:
            raise bad_input("The notation names a colour twice.")

    def code(self, signs: Signs) -> Code:
        for place, sign in enumerate(signs, 1):
            if self._key(sign) not in self._colours:
                raise InputError(self._refusal(place, excerpt(sign)))
        code = tuple(self._colours[self._key(sign)] for sign in signs)
        self.rules.check_code(code)
        return code

    def _key(self, sign: str) -> str:
        return sign if self._cased and _is_letter(sign) else meaning(sign)

    def _likeliest(self) -> Notation:
        best, *others = sorted(alphabets(self.rules.colours), key=self._misfit)
        self._in_order = not best.free
        rivals = [it for it in others if self._written and not (it.rare or self._misfit(it)[0])]
        signs = self._signs(best)
        # A colour that no row shows is certain only if every alphabet that fits has it.
        fitting = [Alphabet(signs, free=best.free), *rivals]
        unused = [sign for sign in signs if self._key(sign) not in self._spelt]
        assumed = [s for s in unused if any(it.free or s not in it.signs for it in fitting)]
        if assumed:
            ordered = [it for it in rivals if not (it.free or best.free)]
            self.notes.append(_note(best, ordered, signs, ", ".join(assumed)))
        return Notation(signs, assumed=frozenset(map(signs.index, assumed)))

    def _misfit(self, alphabet: Alphabet) -> tuple[int, int]:
        """How many pegs it lacks, and how many signs it spells in another way."""
        known = () if self._cased and not alphabet.free else _meanings(alphabet)
        other = set(map(str.lower, self._written)).difference(map(str.lower, alphabet.signs))
        return sum(meaning(sign) not in known for sign in self._written), len(other)

    def _signs(self, alphabet: Alphabet) -> tuple[str, ...]:
        """The user's own spellings, and the other colours in their manner."""
        written, spelt = self._written, self._spelt
        cases = (case for case in (str.lower, str.upper) if list(map(case, written)) == written)
        usual = map(next(cases, str.title), alphabet.signs)
        stock = [spelt.get(self._key(sign), sign).lstrip("0") or "0" for sign in usual]
        if not alphabet.free:
            return tuple(stock)
        places = {meaning(sign): place for place, sign in enumerate(stock)}
        used = [spelt[self._key(sign)] for sign in written if meaning(sign) in places]
        blank = stock[-1:] if self.rules.blank else []
        signs = list(dict.fromkeys([*used, *blank, *stock]))[: self.rules.colours]
        return tuple(sorted(signs, key=lambda sign: places[meaning(sign)]))

    def _refusal(self, place: int, colour: str) -> str:
        signs = self.notation.signs
        if self._in_order and len(colour) < 3:
            text = marked("Peg {place} has colour {colour}, but the colours are {first} to {last}.")
            return tr(text, place=place, colour=colour, first=signs[0], last=signs[-1])
        text = marked("Peg {place} has colour “{colour}”, but the {n} colours are {all}.")
        return tr(text, place=place, colour=colour, n=len(signs), all=", ".join(signs))


def _note(taken: Alphabet, rivals: list[Alphabet], signs: Signs, assumed: str) -> Note:
    if rivals:
        text = marked("The colours were taken to be {taken}, though no row has {signs}.")
        labels = {str(it): Message("Use {colours}", colours=str(it)) for it in rivals}
        overrides = tuple(Override(label, "notation", name) for name, label in labels.items())
        return Note(Message(text, taken=str(taken), signs=assumed), overrides)
    message = Message(
        "The rows do not name every colour. Those that you have not played yet are called {signs}.",
        signs=assumed,
    )
    return Note(message, (Override(Message("Name your colours"), "notation", ",".join(signs)),))


def _listed(rules: Rules, chosen: str | Signs) -> tuple[str, ...]:
    """
    >>> _listed(Rules(2, 3), "1-3"), _listed(Rules(2, 3), "RGB"), _listed(Rules(2, 2), "red, sky")
    (('1', '2', '3'), ('R', 'G', 'B'), ('red', 'sky'))
    """
    signs: Signs
    if not isinstance(chosen, str):
        signs = list(map(str, arguments.sequence("notation", chosen)))
    elif (ends := _RANGE.fullmatch(chosen)) and ends[1].isdecimal() and ends[2].isdecimal():
        signs = [str(n) for n in range(int(ends[1]), int(ends[2]) + 1)]
    elif ends and ends[1].isalpha() and ends[2].isalpha():
        signs = [chr(n) for n in range(ord(ends[1]), ord(ends[2]) + 1)]
    else:
        signs = chosen.split("," if "," in chosen else None)
        signs = signs[0] if len(signs) == 1 else signs
    signs = [sign.strip() for sign in signs if sign.strip()]
    if rules.blank and len(signs) == rules.colours - 1:
        signs.append("_")
    if len(signs) != rules.colours:
        text = marked("The notation must name {colours} colours, not {n}.")
        raise bad_input(text, colours=rules.colours, n=len(signs))
    if not rules.leading_zero and signs[0] != "0":
        raise bad_input("With no leading zero, the first colour of the notation must be 0.")
    return tuple(signs)


def _is_letter(sign: str) -> bool:
    return len(sign) == 1 and sign.isalpha()


def _mixes_cases(signs: Signs) -> bool:
    return len({sign.islower() for sign in signs if _is_letter(sign)}) > 1
