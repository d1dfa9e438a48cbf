"""The signs that people write for colours, and which of them a history uses."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from string import ascii_uppercase, digits
from typing import NamedTuple

from pycore import arguments
from pycore.errors import InputError
from pycore.language import Message, tr
from pycore.mastermind.notation import Notation
from pycore.mastermind.rules import Code, Rules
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


class Alphabet(NamedTuple):
    """The board's colours in their order, or with `free` a stock of which it has any few.

    A `rare` one is taken only where no other fits.
    """

    signs: Sequence[str]
    free: bool = False
    rare: bool = False

    def __str__(self) -> str:
        return f"{self.signs[0]}-{self.signs[-1]}"


@cache
def alphabets(colours: int) -> tuple[Alphabet, ...]:
    """Every notation of colours. The first that fits is taken."""
    names = [line.split() for line in _NAMES]
    return (
        Alphabet([str(n) for n in range(colours)]),
        Alphabet([str(n + 1) for n in range(colours)], rare=colours == 10),
        Alphabet(ascii_uppercase[:colours]),
        Alphabet(_INITIALS, free=True),
        Alphabet([name[0] for name in names], free=True),
        Alphabet([name[1] for name in names], free=True),
        Alphabet([name[2] if name[2:] > ["."] else name[0] for name in names], free=True),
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


def are_colours(signs: Iterable[str], colours: int) -> bool:
    meanings = set(map(meaning, signs))
    return any(meanings <= known for known in _known(colours))


@cache
def _known(colours: int) -> list[set[str]]:
    return [set(map(meaning, alphabet.signs)) for alphabet in alphabets(colours)]


class Colours:
    """The colours of these guesses. `chosen` lists the signs, where the user has done so."""

    def __init__(
        self, rules: Rules, guesses: Sequence[Sequence[str]], chosen: str | Sequence[str] | None
    ) -> None:
        self.rules = rules
        self.notes: tuple[Note, ...] = ()
        listed = None if chosen is None else _listed(rules, chosen)
        # Some write G for green and g for "gelb".
        self._cased = any(map(_mixes_cases, [listed] if listed else guesses))
        spelt = {self._key(sign): sign for guess in reversed(guesses) for sign in guess[::-1]}
        if listed:
            self.notation, self._in_order = Notation(listed), False
        else:
            self._choose([sign for guess in guesses for sign in guess], spelt)
        self._colours = {self._key(sign): at for at, sign in enumerate(self.notation.signs)}
        if len(self._colours) < rules.colours:
            raise InputError(tr("The notation names a colour twice."))

    def code(self, signs: Sequence[str]) -> Code:
        for place, sign in enumerate(signs, 1):
            if self._key(sign) not in self._colours:
                raise InputError(self._refusal(place, excerpt(sign)))
        code = tuple(self._colours[self._key(sign)] for sign in signs)
        self.rules.check_code(code)
        return code

    def _key(self, sign: str) -> str:
        return sign if self._cased and _is_letter(sign) else meaning(sign)

    def _choose(self, written: list[str], spelt: dict[str, str]) -> None:
        meanings, literal = list(map(meaning, written)), {sign.lower() for sign in written}

        def misfit(alphabet: Alphabet) -> tuple[int, int]:
            known = set(map(meaning, alphabet.signs))
            unknown = sum(sign not in known for sign in meanings)
            if self._cased and not alphabet.free:
                unknown = len(meanings)
            return unknown, len(literal.difference(map(str.lower, alphabet.signs)))

        best, *others = sorted(alphabets(self.rules.colours), key=misfit)
        self._in_order = not best.free
        rivals = [each for each in others if written and not (each.rare or misfit(each)[0])]
        signs = self._signs(best, written, spelt)
        unused = [sign for sign in signs if self._key(sign) not in spelt]
        assumed = [
            sign
            for sign in unused
            if best.free or any(rival.free or sign not in rival.signs for rival in rivals)
        ]
        self.notation = Notation(signs, assumed=frozenset(map(signs.index, assumed)))
        if assumed:
            self.notes = (_note(best, rivals, signs, assumed),)

    def _signs(
        self, alphabet: Alphabet, written: list[str], spelt: dict[str, str]
    ) -> tuple[str, ...]:
        """The user's own spellings, and the other colours in their manner."""
        cases = (case for case in (str.lower, str.upper) if list(map(case, written)) == written)
        manner = next(cases, str.title)
        stock = [spelt.get(self._key(manner(sign)), manner(sign)) for sign in alphabet.signs]
        stock = [sign.lstrip("0") or "0" for sign in stock]
        if not alphabet.free:
            return tuple(stock)
        places = {meaning(sign): place for place, sign in enumerate(stock)}
        used = [spelt[self._key(sign)] for sign in written if meaning(sign) in places]
        blank = stock[-1:] if self.rules.blank else []
        signs = list(dict.fromkeys([*used, *blank, *stock]))[: self.rules.colours]
        return tuple(sorted(signs, key=lambda sign: places[meaning(sign)]))

    def _refusal(self, place: int, sign: str) -> str:
        signs = self.notation.signs
        if self._in_order and len(sign) < 3:
            return tr(
                "Peg {place} has colour {colour}, but the colours are {first} to {last}.",
                place=place,
                colour=sign,
                first=signs[0],
                last=signs[-1],
            )
        return tr(
            "Peg {place} has colour “{colour}”, but the {n} colours are {all}.",
            place=place,
            colour=sign,
            n=len(signs),
            all=", ".join(signs),
        )


def _note(
    taken: Alphabet, rivals: Sequence[Alphabet], signs: Sequence[str], assumed: Sequence[str]
) -> Note:
    others = [rival for rival in rivals if not (rival.free or taken.free)]
    if others:
        message = Message(
            "The colours were taken to be {taken}, though no row has {signs}.",
            taken=str(taken),
            signs=", ".join(assumed),
        )
        return Note(
            message,
            tuple(
                Override(Message("Use {colours}", colours=str(it)), "notation", str(it))
                for it in others
            ),
        )
    message = Message(
        "The rows do not name every colour. Those that you have not played yet are called {signs}.",
        signs=", ".join(assumed),
    )
    return Note(message, (Override(Message("Name your colours"), "notation", ",".join(signs)),))


def _listed(rules: Rules, chosen: str | Sequence[str]) -> tuple[str, ...]:
    """
    >>> _listed(Rules(2, 3), "1-3"), _listed(Rules(2, 3), "RGB"), _listed(Rules(2, 2), "red, sky")
    (('1', '2', '3'), ('R', 'G', 'B'), ('red', 'sky'))
    """
    signs: Sequence[str]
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
        message = tr(
            "The notation must name {colours} colours, not {n}.",
            colours=rules.colours,
            n=len(signs),
        )
        raise InputError(message)
    return tuple(signs)


def _is_letter(sign: str) -> bool:
    return len(sign) == 1 and sign.isalpha()


def _mixes_cases(signs: Sequence[str]) -> bool:
    return len({sign.islower() for sign in signs if _is_letter(sign)}) > 1
